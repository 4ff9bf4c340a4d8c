/** In UTF-16 code units. */
export const MAX_SCRIPT_LENGTH = 5_000_000;

/** How far parentheses, subqueries, calls and CASEs may nest. */
export const MAX_NESTING = 64;

/**
 * The height of a syntax tree. Each link in a chain of `+`, `||`, UNION or JOIN adds one, and every later pass recurses
 * that deep.
 */
export const MAX_TREE_HEIGHT = 300;

/** Measured level by level, because recursion is what a tall tree would break. */
export function isTooTall(root: object): boolean {
  let level: object[] = [root];
  for (let height = 0; level.length > 0; height++) {
    if (height > MAX_TREE_HEIGHT) return true;
    const below: object[] = [];
    for (const node of level) collectChildren(node, below);
    level = below;
  }
  return false;
}

function collectChildren(holder: object, children: object[]): void {
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value !== 'object' || value === null || key === 'range') continue;
    if ('kind' in value) children.push(value);
    else collectChildren(value, children);
  }
}
