import type { SourceRange } from './source.js';

/** Why a statement has no syntax tree. */
export type Cause =
  | 'unexpectedToken'
  | 'unexpectedCharacter'
  | 'reservedWord'
  | 'misspeltKeyword'
  | 'doubleQuotes'
  | 'curlyQuotes'
  | 'doubleEquals'
  | 'bangEqual'
  | 'trailingComma'
  | 'missingComma'
  | 'missingSemicolon'
  | 'missingParentheses'
  | 'clauseOutOfOrder'
  | 'fullWidthCharacter'
  | 'invisibleCharacter'
  | 'unquotedName'
  | 'unquotedInterval'
  | 'unquotedOption'
  | 'unclosedQuote'
  | 'unclosedComment'
  | 'unclosedParenthesis'
  | 'scriptNotUtf8'
  | 'stringAsAlias'
  | 'adjacentStrings'
  | 'badUnicodeEscape'
  | 'limitWithComma'
  | 'offsetBeforeLimit'
  | 'minusOperator'
  | 'unsupported'
  | 'nestedTooDeep'
  | 'chainTooLong';

export interface Problem {
  readonly cause: Cause;
  readonly range: SourceRange;
  /** What the cause needs besides the text: what was expected, the right spelling, the construct's name. */
  readonly detail?: string;
  /** A name or a value stands where a query must start, which Flink words in its own way. */
  readonly insteadOfQuery?: boolean;
}

export class ParseError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}
