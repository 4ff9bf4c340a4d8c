import { tokenMatcher } from 'chevrotain';
import type { Problem } from '../problem.js';
import { A_QUERY, A_STATEMENT } from '../rules/expectations.js';
import { Identifier, NumberLiteral, StringLiteral } from '../tokens.js';
import { foreignPunctuation, strayCharacter } from './characters.js';
import { type Failure, problem } from './failure.js';
import { editOfRows, otherHabit } from './habits.js';
import {
  missingComma,
  missingParentheses,
  missingSemicolon,
  trailingComma,
  unclosedParenthesis,
} from './separators.js';
import { unsupportedConstruct } from './unsupported.js';
import { clauseOutOfOrder, misspeltKeyword, reservedWord, unquotedInterval, unquotedOption } from './words.js';

type Finder = (failure: Failure) => Problem | undefined;

/** The surest signs come first. The later finders try a repair, and trust it if the grammar then reads further. */
const FINDERS: readonly Finder[] = [
  strayCharacter,
  editOfRows,
  otherHabit,
  unsupported,
  foreignPunctuation,
  missingSemicolon,
  trailingComma,
  unquotedInterval,
  unquotedOption,
  missingParentheses,
  reservedWord,
  misspeltKeyword,
  unclosedParenthesis,
  clauseOutOfOrder,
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

function unsupported(failure: Failure): Problem | undefined {
  const construct = unsupportedConstruct(failure.tokens, failure.at);
  return construct && problem(failure, 'unsupported', construct.first, construct.name, construct.last);
}
