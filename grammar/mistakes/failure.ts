import { createTokenInstance, type IToken } from 'chevrotain';
import type { Cause, Problem } from '../problem.js';
import type { SourceRange } from '../source.js';
import { endOf, PlainWord, spell } from '../tokens.js';

/** A statement that the grammar could not read. */
export interface Failure {
  readonly statement: SourceRange;
  readonly tokens: readonly IToken[];
  /** The index of the token at which it stopped; the count of tokens if they ran out. */
  readonly at: number;
  readonly expected: string;
  /** The same index for other tokens; Infinity if they make a statement. */
  reach(tokens: IToken[]): number;
  /** The keywords that the word may be a misspelling of, the likeliest first. */
  spellingsOf(word: string): readonly string[];
}

export function problem(
  { statement, tokens }: Failure,
  cause: Cause,
  first: number,
  detail?: string,
  last = first,
): Problem {
  const [start, end] = tokens[first]
    ? [tokens[first].startOffset, endOf(tokens[last])]
    : [statement.end, statement.end];
  return { cause, range: { source: statement.source, start, end }, detail };
}

/** How far the grammar reads once `removed` tokens at `index` give way to a word or symbol, in the old indexes. */
export function reachWith(failure: Failure, index: number, removed: number, spelling: string): number {
  const offset = failure.tokens[index]?.startOffset ?? failure.statement.end;
  const token = spell(createTokenInstance(PlainWord, spelling, offset, offset, 0, 0, 0, 0), spelling);
  return failure.reach(failure.tokens.toSpliced(index, removed, token)) + removed - 1;
}
