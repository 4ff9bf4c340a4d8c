import { createTokenInstance, type IToken, tokenMatcher } from 'chevrotain';
import { RESERVED_TYPES, STATEMENT_STARTS } from './keywords.js';
import type { Cause, Problem } from './problem.js';
import { A_QUERY, A_STATEMENT, A_TYPE } from './rules/expectations.js';
import { INTERVAL_UNITS } from './rules/terms.js';
import type { SourceRange } from './source.js';
import {
  endOf,
  Identifier,
  Mark,
  NumberLiteral,
  PlainWord,
  Stray,
  StringLiteral,
  spell,
  spellingOf,
  UnclosedComment,
  Word,
} from './tokens.js';
import { unsupportedConstruct } from './unsupported.js';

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

type Finder = (failure: Failure) => Problem | undefined;

/** The surest signs come first. The later finders try a repair, and trust it if the grammar then reads further. */
const FINDERS: readonly Finder[] = [
  strayCharacter,
  unsupported,
  foreignPunctuation,
  missingSemicolon,
  trailingComma,
  unquotedInterval,
  unquotedOption,
  reservedWord,
  misspeltKeyword,
  unclosedParenthesis,
  missingComma,
];

/** Finds the mistake behind a syntax error. */
export function explainFailure(failure: Failure): Problem {
  const { tokens, at, expected } = failure;
  const found = FINDERS.reduce<Problem | undefined>((problem, find) => problem ?? find(failure), undefined);
  const isValue = [Identifier, StringLiteral, NumberLiteral].some(
    (type) => tokens[at] && tokenMatcher(tokens[at], type),
  );
  const insteadOfQuery = isValue && (expected === A_QUERY || expected === A_STATEMENT);
  return { ...(found ?? problem(failure, 'unexpectedToken', at, expected)), insteadOfQuery };
}

function problem({ statement, tokens }: Failure, cause: Cause, first: number, detail?: string, last = first): Problem {
  const [start, end] = tokens[first]
    ? [tokens[first].startOffset, endOf(tokens[last])]
    : [statement.end, statement.end];
  return { cause, range: { source: statement.source, start, end }, detail };
}

/** How far the grammar reads once `removed` tokens at `index` give way to a word or symbol, in the old indexes. */
function reachWith(failure: Failure, index: number, removed: number, spelling: string): number {
  const offset = failure.tokens[index]?.startOffset ?? failure.statement.end;
  const token = spell(createTokenInstance(PlainWord, spelling, offset, offset, 0, 0, 0, 0), spelling);
  return failure.reach(failure.tokens.toSpliced(index, removed, token)) + removed - 1;
}

function strayCharacter(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  // The grammar may stop a token early, at a word that it can only tell by what follows.
  const first = [at, at + 1].find((index) => tokens[index]?.tokenType === Stray);
  if (first === undefined) return undefined;
  const character = tokens[first].image;
  if (character === '\ufffd' || character === '\0') return problem(failure, 'scriptNotUtf8', first);
  if (/[‘’“”„′″´]/.test(character)) return problem(failure, 'curlyQuotes', first);
  if (/[\s\p{Cf}\p{Cc}]/u.test(character) && character !== '\u3000')
    return problem(failure, 'invisibleCharacter', first);
  const plain = character === '、' ? ',' : character === '。' ? '.' : character.normalize('NFKC');
  if (/^[ -~]$/.test(plain)) return problem(failure, 'fullWidthCharacter', first, plain);
  if (!/\p{L}/u.test(character)) return problem(failure, 'unexpectedCharacter', first);
  const joins = (left: number): boolean =>
    [tokens[left], tokens[left + 1]].every((token) => token && /^[\p{L}\d_]+$/u.test(token.image)) &&
    endOf(tokens[left]) === tokens[left + 1].startOffset;
  let [start, end] = [first, first];
  while (joins(start - 1)) start--;
  while (joins(end)) end++;
  return problem(failure, 'unquotedName', start, undefined, end);
}

function unsupported(failure: Failure): Problem | undefined {
  const construct = unsupportedConstruct(failure.tokens, failure.at);
  return construct && problem(failure, 'unsupported', construct.first, construct.name, construct.last);
}

function foreignPunctuation(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const mark = spellingOf(tokens[at]);
  if (mark === '=' && spellingOf(tokens[at - 1]) === '=')
    return problem(failure, 'doubleEquals', at - 1, undefined, at);
  if (tokens[at]?.tokenType === UnclosedComment) return problem(failure, 'unclosedComment', at);
  if (mark === "'" || mark === '`') return problem(failure, 'unclosedQuote', at);
  if (mark === '"') {
    const closing = tokens.findIndex((token, index) => index > at && token.image === '"');
    return problem(failure, 'doubleQuotes', at, undefined, Math.max(at, closing));
  }
  // A quote left open pairs with the next string's opening quote, and the trouble shows after that.
  const runaway = tokens.findIndex((token) => token.tokenType === StringLiteral && token.image.includes('\n'));
  if (runaway < 0 || runaway >= at || !tokens.some((token) => token.image === "'")) return undefined;
  const { range } = problem(failure, 'unclosedQuote', runaway);
  return { cause: 'unclosedQuote', range: { ...range, end: range.start + 1 } };
}

function missingSemicolon(failure: Failure): Problem | undefined {
  const { statement, tokens, at } = failure;
  const next = [at, at - 1].find(
    (index) =>
      index > 0 &&
      STATEMENT_STARTS.has(spellingOf(tokens[index])) &&
      statement.source.text.slice(endOf(tokens[index - 1]), tokens[index].startOffset).includes('\n') &&
      failure.reach(tokens.slice(0, index)) === Infinity &&
      failure.reach(tokens.slice(index)) > 1,
  );
  return next === undefined ? undefined : problem(failure, 'missingSemicolon', next - 1, tokens[next].image);
}

function trailingComma(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  if (spellingOf(tokens[at - 1]) !== ',' || reservedWord(failure)) return undefined;
  const isMended = failure.reach(tokens.toSpliced(at - 1, 1)) >= at;
  return isMended ? problem(failure, 'trailingComma', at - 1) : undefined;
}

function unquotedInterval(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const [length, unit] = [tokens[at - 1], spellingOf(tokens[at])];
  if (!length || spellingOf(tokens[at - 2]) === 'INTERVAL') {
    const [, count, written = ''] = /^'(\d+) *(\w+)'$/.exec(length?.image ?? '') ?? [];
    if (!INTERVAL_UNITS.has(written.toUpperCase())) return undefined;
    return problem(failure, 'unquotedInterval', at - 2, `INTERVAL '${count}' ${written.toUpperCase()}`, at - 1);
  }
  if (!INTERVAL_UNITS.has(unit) || (length.tokenType !== NumberLiteral && length.tokenType !== StringLiteral))
    return undefined;
  return problem(failure, 'unquotedInterval', at - 1, `INTERVAL '${length.image.replaceAll("'", '')}' ${unit}`, at);
}

function unquotedOption(failure: Failure): Problem | undefined {
  const { tokens, at, expected } = failure;
  const wantsString = expected === StringLiteral.LABEL || (at === 1 && /^(RE)?SET$/.test(spellingOf(tokens[0])));
  return wantsString && tokens[at] && !tokenMatcher(tokens[at], Mark)
    ? problem(failure, 'unquotedOption', at)
    : undefined;
}

function reservedWord(failure: Failure): Problem | undefined {
  const { tokens, at, expected } = failure;
  const index = (expected === A_TYPE ? [] : [at, at - 1]).find(
    (index) => isMeantAsName(tokens, index) && reachWith(failure, index, 1, 'x') > at + 2,
  );
  return index === undefined ? undefined : problem(failure, 'reservedWord', index);
}

/** A keyword that opens a clause would also pass as a bare alias, so it takes more to think it a name. */
function isMeantAsName(tokens: readonly IToken[], index: number): boolean {
  const token = tokens[index];
  if (!token || !tokenMatcher(token, Word) || tokenMatcher(token, Identifier)) return false;
  const [before, word, after] = [index - 1, index, index + 1].map((at) => spellingOf(tokens[at]));
  if (after === '(') return /^(TABLE|VIEW|EXISTS|INTO)$/.test(before);
  if (
    !/^(SELECT|FROM|WHERE|HAVING|QUALIFY|AND|OR|NOT|AS|ON|BY|JOIN|UNION|LIMIT|IS|IN|LIKE|OVER|CASE|TABLE)$/.test(word)
  )
    return true;
  return before === '.' || (before === 'AS' && word !== 'FROM') || after === ',' || RESERVED_TYPES.has(after);
}

/** A misspelt keyword often passes as a name, so the grammar stops a token or two later. */
function misspeltKeyword(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  let best: Problem | undefined;
  let bestReach = at + 1;
  for (const index of [at, at - 1, at - 2]) {
    if (!tokens[index] || !tokenMatcher(tokens[index], Word)) continue;
    for (const keyword of failure.spellingsOf(spellingOf(tokens[index]))) {
      const reach = reachWith(failure, index, 1, keyword);
      if (reach > bestReach) [best, bestReach] = [problem(failure, 'misspeltKeyword', index, keyword), reach];
    }
  }
  return best;
}

function unclosedParenthesis(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const open: number[] = [];
  let unclosed: number | undefined;
  for (const [index, token] of tokens.entries()) {
    if (index === at) unclosed = open.at(-1);
    if (spellingOf(token) === '(') open.push(index);
    if (spellingOf(token) === ')') open.pop();
  }
  unclosed ??= open.at(-1);
  if (open.length === 0 || unclosed === undefined || reachWith(failure, at, 0, ')') < at) return undefined;
  return problem(failure, 'unclosedParenthesis', unclosed);
}

function missingComma(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const next = [at, at - 1].find((index) => index > 0 && tokens[index] && reachWith(failure, index, 0, ',') > at + 1);
  return next === undefined ? undefined : problem(failure, 'missingComma', next - 1, tokens[next].image);
}
