/** The last name in a path, by which a table finds its data wherever the path points. */
export function dataNameOf(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? '';
}
