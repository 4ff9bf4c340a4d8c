// Words that are reserved, misspelt, out of order or short of their quotes.
import { type IToken, tokenMatcher } from 'chevrotain';
import { RESERVED_TYPES } from '../keywords.js';
import type { Problem } from '../problem.js';
import { A_TYPE } from '../rules/expectations.js';
import { INTERVAL_UNITS } from '../rules/terms.js';
import { Identifier, Mark, NumberLiteral, StringLiteral, spellingOf, Word } from '../tokens.js';
import { type Failure, problem, reachWith } from './failure.js';

export function reservedWord(failure: Failure): Problem | undefined {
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
    !/^(SELECT|FROM|WHERE|HAVING|QUALIFY|AND|OR|NOT|AS|ON|BY|JOIN|UNION|LIMIT|IS|IN|LIKE|OVER|CASE|TABLE|ALL)$/.test(
      word,
    )
  )
    return true;
  return before === '.' || (before === 'AS' && word !== 'FROM') || after === ',' || RESERVED_TYPES.has(after);
}

/** A misspelt keyword often passes as a name, so the grammar stops a token or two later. */
export function misspeltKeyword(failure: Failure): Problem | undefined {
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

export function clauseOutOfOrder(failure: Failure): Problem | undefined {
  const { tokens, at, expected } = failure;
  const clause = spellingOf(tokens[at]);
  if (expected !== '' && expected !== '")"') return undefined;
  if (clause === 'PARTITION') return problem(failure, 'clauseOutOfOrder', at, 'PARTITION BY, ORDER BY');
  if (!/^(WHERE|GROUP|HAVING|QUALIFY)$/.test(clause)) return undefined;
  if (!tokens.some((token) => spellingOf(token) === 'FROM')) return problem(failure, 'unexpectedToken', at, 'FROM');
  return problem(failure, 'clauseOutOfOrder', at, 'SELECT, FROM, WHERE, GROUP BY, HAVING, QUALIFY, ORDER BY, LIMIT');
}

export function unquotedInterval(failure: Failure): Problem | undefined {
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

export function unquotedOption(failure: Failure): Problem | undefined {
  const { tokens, at, expected } = failure;
  const wantsString = expected === StringLiteral.LABEL || (at === 1 && /^(RE)?SET$/.test(spellingOf(tokens[0])));
  return wantsString && tokens[at] && !tokenMatcher(tokens[at], Mark)
    ? problem(failure, 'unquotedOption', at)
    : undefined;
}
