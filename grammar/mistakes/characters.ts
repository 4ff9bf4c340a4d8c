import type { Problem } from '../problem.js';
import { endOf, Stray, StringLiteral, spellingOf, UnclosedComment } from '../tokens.js';
import { type Failure, problem } from './failure.js';

const OPERATORS: Record<string, string | undefined> = {
  '≤': '<=',
  '≦': '<=',
  '≥': '>=',
  '≧': '>=',
  '≠': '<>',
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
};

export function strayCharacter(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  // The grammar may stop a token early, at a word that it can only tell by what follows.
  const first = [at, at + 1].find((index) => tokens[index]?.tokenType === Stray);
  if (first === undefined) return undefined;
  const character = tokens[first].image;
  if (character === '\ufffd' || character === '\0') return problem(failure, 'scriptNotUtf8', first);
  if ('‘’“”„′″´'.includes(character)) return problem(failure, 'curlyQuotes', first);
  if (/[\s\p{Cf}\p{Cc}]/u.test(character) && character !== '\u3000')
    return problem(failure, 'invisibleCharacter', first);
  const plain = character === '、' ? ',' : character === '。' ? '.' : character.normalize('NFKC');
  if (/^[ -~]$/.test(plain)) return problem(failure, 'fullWidthCharacter', first, plain);
  if (!/\p{L}/u.test(character)) return problem(failure, 'unexpectedCharacter', first, OPERATORS[character]);
  const joins = (left: number): boolean =>
    [tokens[left], tokens[left + 1]].every((token) => token && /^[\p{L}\d_]+$/u.test(token.image)) &&
    endOf(tokens[left]) === tokens[left + 1].startOffset;
  let [start, end] = [first, first];
  while (joins(start - 1)) start--;
  while (joins(end)) end++;
  return problem(failure, 'unquotedName', start, undefined, end);
}

export function foreignPunctuation(failure: Failure): Problem | undefined {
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
