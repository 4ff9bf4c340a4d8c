import { RESERVED_FUNCTIONS, STATEMENT_STARTS } from '../keywords.js';
import type { Problem } from '../problem.js';
import { endOf, spellingOf } from '../tokens.js';
import { type Failure, problem, reachWith } from './failure.js';
import { reservedWord } from './words.js';

export function missingSemicolon(failure: Failure): Problem | undefined {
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

export function trailingComma(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  if (spellingOf(tokens[at - 1]) !== ',' || reservedWord(failure)) return undefined;
  const isMended = failure.reach(tokens.toSpliced(at - 1, 1)) >= at;
  return isMended ? problem(failure, 'trailingComma', at - 1) : undefined;
}

export function missingComma(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const next = [at, at - 1].find((index) => index > 0 && tokens[index] && reachWith(failure, index, 0, ',') > at + 1);
  return next === undefined ? undefined : problem(failure, 'missingComma', next - 1, tokens[next].image);
}
export function unclosedParenthesis(failure: Failure): Problem | undefined {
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

export function missingParentheses(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const isBare = RESERVED_FUNCTIONS.has(spellingOf(tokens[at])) && spellingOf(tokens[at + 1]) === 'OVER';
  return isBare ? problem(failure, 'missingParentheses', at) : undefined;
}
