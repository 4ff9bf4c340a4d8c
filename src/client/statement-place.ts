import { COMMENT } from '../../grammar/patterns.js';
import type { SourceRange } from '../../grammar/source.js';

const GAP = new RegExp(`\\s+|${COMMENT}`, 'y');

/** Where to point for a whole statement: past the comments that lead up to it. */
export function placeOfStatement(statement: SourceRange): SourceRange {
  let { start } = statement;
  GAP.lastIndex = start;
  while (GAP.test(statement.source.text) && GAP.lastIndex < statement.end) start = GAP.lastIndex;
  return { ...statement, start };
}
