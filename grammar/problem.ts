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
  | 'repeatedExplainDetail'
  | 'habit'
  | 'editsRows'
  | 'unsupported'
  | 'nestedTooDeep'
  | 'chainTooLong';

/** A way of writing that belongs to another database, or that is a step from Flink's. */
export type Habit =
  | 'otherFunction'
  | 'quotedUnit'
  | 'milliseconds'
  | 'colonCast'
  | 'atTimeZone'
  | 'otherLike'
  | 'regexpOperator'
  | 'ampersands'
  | 'nullSafeEquals'
  | 'divOperator'
  | 'caretOperator'
  | 'notNullWithoutIs'
  | 'plusJoin'
  | 'outerJoin'
  | 'aliasBeforePeriod'
  | 'selectTop'
  | 'distinctOn'
  | 'starExcept'
  | 'qualifiedStar'
  | 'withinGroup'
  | 'groupByInOver'
  | 'missingOver'
  | 'qualifiedDescriptor'
  | 'orderBeforeUnion'
  | 'quotedTable'
  | 'bracketedName'
  | 'hyphenatedName'
  | 'reversedComparison'
  | 'commaInCondition'
  | 'secondWith'
  | 'secondDistinct'
  | 'pastedPrompt'
  | 'hashComment'
  | 'tempAbbreviation'
  | 'insertIntoTable'
  | 'withBeforeInsert'
  | 'explainOption'
  | 'uniqueConstraint'
  | 'otherConstraint'
  | 'sizeOfPlainType'
  | 'datetimeType'
  | 'withTimeZone'
  | 'memberOf'
  | 'placeholder';

export interface Problem {
  readonly cause: Cause;
  readonly range: SourceRange;
  /** What the cause needs besides the text: what was expected, the right spelling, the construct's name. */
  readonly detail?: string;
  readonly habit?: Habit;
  /** A name or a value stands where a query must start, which Flink words in its own way. */
  readonly insteadOfQuery?: boolean;
}

export class ParseError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}
