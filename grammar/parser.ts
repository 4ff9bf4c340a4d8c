import type { IToken } from 'chevrotain';
import { distance } from 'fastest-levenshtein';
import { KEYWORDS } from './keywords.js';
import { isTooTall, MAX_TREE_HEIGHT } from './limits.js';
import { explainFailure } from './mistakes/index.js';
import { ParseError } from './problem.js';
import { Mismatch } from './rules/expectations.js';
import { StatementGrammar } from './rules/statements.js';
import { type SourceFile, type SourceRange, textOf } from './source.js';
import type { Statement } from './syntax/index.js';
import { tokenize } from './tokens.js';

/** Each repair that is tried reads the statement again. */
const MOST_TOKENS_TO_REPAIR = 20_000;

let grammar: StatementGrammar | undefined;

function read(source: SourceFile, tokens: readonly IToken[]): Statement | Mismatch {
  grammar ??= new StatementGrammar({ validate: false });
  return grammar.read(source, [...tokens]);
}

/** Reads one statement, as the splitter gives it. Throws a ParseError. */
export function parseStatement(range: SourceRange): Statement {
  const unquoted = unquotedSetting(range);
  if (unquoted) return unquoted;
  const tokens = tokenize(range);
  const result = read(range.source, tokens);
  if (result instanceof Mismatch) {
    const at = indexOf(result, tokens);
    const reach = (others: IToken[]): number =>
      others.length > MOST_TOKENS_TO_REPAIR ? -1 : reachOf(range.source, others);
    throw new ParseError(
      explainFailure({ statement: range, tokens, at, expected: result.expected, reach, spellingsOf }),
    );
  }
  if (tokens.length > MAX_TREE_HEIGHT && isTooTall(result))
    throw new ParseError({ cause: 'chainTooLong', range: result.range });
  return result;
}

/** Flink's client matches these forms itself, before its parser sees them, so a comment before one spoils it. */
function unquotedSetting(range: SourceRange): Statement | undefined {
  const text = textOf(range);
  const [, key, quoted, value] = /^SET\s+([^'\s=]+)\s*=\s*(?:'([^']*)'|([^;\s]+))\s*;?$/i.exec(text) ?? [];
  if (key) return { kind: 'set', option: { key, value: quoted ?? value, range }, unquoted: true, range };
  const [, resetKey] = /^RESET\s+([^'\s;]+)\s*;?$/i.exec(text) ?? [];
  return resetKey ? { kind: 'reset', key: resetKey, unquoted: true, range } : undefined;
}

function indexOf({ token }: Mismatch, tokens: readonly IToken[]): number {
  const index = tokens.indexOf(token);
  return index < 0 ? tokens.length : index;
}

function reachOf(source: SourceFile, tokens: readonly IToken[]): number {
  try {
    const result = read(source, tokens);
    return result instanceof Mismatch ? indexOf(result, tokens) : Infinity;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return tokens.findIndex((token) => token.startOffset >= error.problem.range.start);
  }
}

/** Two letters swapped count as two edits. */
function spellingsOf(word: string): string[] {
  const allowed = word.length < 3 ? 0 : word.length < 4 ? 1 : 2;
  return [...KEYWORDS]
    .filter((keyword) => keyword !== word && distance(word, keyword) <= allowed)
    .sort((a, b) => distance(word, a) - distance(word, b));
}
