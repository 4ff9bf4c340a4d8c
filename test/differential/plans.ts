export const SECTIONS = ['Abstract Syntax Tree', 'Optimized Physical Plan', 'Optimized Execution Plan'] as const;

export type Section = (typeof SECTIONS)[number];

/** One section's lines in what EXPLAIN printed; none if it failed. */
export function sectionOf(output: string, section: Section): string[] {
  const lines = output.split('\n');
  const start = lines.findIndex((line) => line.endsWith(`== ${section} ==`));
  if (start < 0) return [];
  const end = lines.findIndex((line, i) => i > start && (line.startsWith('== ') || line === ' |'));
  return lines.slice(start + 1, end).filter((line) => line !== '');
}

export function operatorOf(line = ''): string {
  return /^[ :+-]*(\w+)/.exec(line)?.[1] ?? 'nothing';
}

/** Every operator of both optimized plans, with its place in the tree and its changelog mode but no other attribute. */
export function outlineOf(output: string): string[] {
  return SECTIONS.slice(1).flatMap((section) =>
    sectionOf(output, section).map((line) => {
      const mode = /changelogMode=\[[\w,]+\]/.exec(line)?.[0] ?? '';
      return `${line.split('(', 1)[0]} ${mode}`;
    }),
  );
}

export function firstUnequal(flink: readonly string[], ours: readonly string[]): number | undefined {
  const at = flink.findIndex((line, i) => line !== ours[i]);
  return at >= 0 ? at : ours.length > flink.length ? flink.length : undefined;
}
