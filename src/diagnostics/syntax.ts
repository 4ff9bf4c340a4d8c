import { catalogue, type DiagnosticText } from './diagnostic.js';
import { validatorException } from './flink-errors.js';

/** The text at fault. */
export interface Offender {
  readonly text: string;
  /** As Flink counts, from the start of the statement: `line 2, column 35`. */
  readonly position: string;
  readonly detail: string;
}

const PARSER = 'org.apache.flink.sql.parser.impl';

export const NON_QUERY = calciteException('Non-query expression encountered in illegal context');

function calciteException(message: string): string {
  return `org.apache.calcite.runtime.CalciteException: ${message}`;
}

function rejected(flink: string, message: string, fix?: string): DiagnosticText {
  return { kind: 'rejected', message, fix, flink };
}

function notConformant(what: string): string {
  return calciteException(`${what} is not allowed under the current SQL conformance level`);
}

export function encountered({ text, position }: Offender): string {
  return `${PARSER}.ParseException: Encountered ${JSON.stringify(text || '<EOF>')} at ${position}.`;
}

function lexicalError({ text, position }: Offender): string {
  const code = (/[^ -~]/.exec(text)?.[0] ?? text).charCodeAt(0);
  return `${PARSER}.TokenMgrError: Lexical error at ${position}.  Encountered: "\\u${hex(code)}" (${code}), after : ""`;
}

function hex(code: number): string {
  return code.toString(16).padStart(4, '0');
}

function codePoint({ text }: Offender): string {
  return `U+${hex(text.charCodeAt(0)).toUpperCase()}`;
}

function unexpected({ text, detail }: Offender): string {
  const found = text === '' || text === ';' ? 'the statement ends' : `found "${text}"`;
  if (detail) return `Expected ${detail} here, but ${found}.`;
  return text === ')' ? 'This ")" closes nothing.' : `The statement cannot go on with "${text}" here.`;
}

export const syntax = catalogue({
  unexpectedToken: (at: Offender) => rejected(encountered(at), unexpected(at)),
  unexpectedCharacter: (at: Offender) =>
    rejected(
      lexicalError(at),
      `The character ${codePoint(at)} means nothing in SQL.`,
      at.detail ? `Write ${at.detail}.` : 'Remove it, or put it in quotes.',
    ),
  reservedWord: (at: Offender) =>
    rejected(
      encountered(at),
      `${at.text.toUpperCase()} is a reserved word, so it cannot be a name as it stands.`,
      `Write \`${at.text}\` in backticks, or choose another name.`,
    ),
  misspeltKeyword: (at: Offender) =>
    rejected(encountered(at), `"${at.text}" is not the keyword that belongs here.`, `Write ${at.detail}.`),
  doubleQuotes: (at: Offender) => {
    const content = at.text.slice(1, -1) || '...';
    return rejected(
      encountered({ ...at, text: '"' }),
      'Flink SQL has no double quotes.',
      `Write '${content}' for a string, or \`${content}\` for a name.`,
    );
  },
  curlyQuotes: (at: Offender) =>
    rejected(
      lexicalError(at),
      `${at.text} is a curly quote, as word processors and slides make them.`,
      "Type the straight quote ' in its place.",
    ),
  doubleEquals: (at: Offender) => rejected(encountered(at), '== is not an operator.', 'Compare with a single =.'),
  bangEqual: () =>
    rejected(notConformant("Bang equal '!='"), 'Flink SQL does not take != for "not equal".', 'Write <>.'),
  trailingComma: (at: Offender) =>
    rejected(encountered(at), 'Nothing follows this comma in its list.', 'Remove the comma.'),
  missingComma: (at: Offender) =>
    rejected(
      encountered(at),
      `Nothing separates "${at.text}" from "${at.detail}".`,
      'If they belong to two items of a list, put a comma between them.',
    ),
  missingSemicolon: (at: Offender) =>
    rejected(
      encountered(at),
      `This statement runs into the ${at.detail.toUpperCase()} that follows it.`,
      'End it with a semicolon.',
    ),
  missingParentheses: (at: Offender) =>
    rejected(
      encountered(at),
      `${at.text} is a function, and its call has no parentheses.`,
      `Write ${at.text}() before OVER.`,
    ),
  clauseOutOfOrder: (at: Offender) =>
    rejected(
      encountered(at),
      `${at.text.toUpperCase()} cannot come at this point.`,
      `Write each clause once, in this order: ${at.detail}.`,
    ),
  fullWidthCharacter: (at: Offender) =>
    rejected(
      lexicalError(at),
      `This is a full-width ${at.detail === ' ' ? 'space' : `"${at.text}"`} (${codePoint(at)}), as an input method for Japanese or Korean types it.`,
      `Switch to half-width input and type ${at.detail === ' ' ? 'an ordinary space' : `"${at.detail}"`}.`,
    ),
  invisibleCharacter: (at: Offender) =>
    rejected(
      lexicalError(at),
      `There is an invisible character here (${codePoint(at)}), which often comes with text copied from a page.`,
      'Delete it, or type an ordinary space in its place.',
    ),
  unquotedName: (at: Offender) =>
    rejected(
      lexicalError(at),
      'Flink does not read these letters outside quotes.',
      `Write \`${at.text}\` for a name, or '${at.text}' for a string.`,
    ),
  unquotedInterval: (at: Offender) =>
    rejected(
      encountered(at),
      'A length of time is the word INTERVAL, a number in quotes, and then the unit.',
      `Write ${at.detail}.`,
    ),
  unquotedOption: (at: Offender) =>
    rejected(
      encountered(at),
      'A string in single quotes belongs here.',
      "Quote keys and values, even numbers and booleans: 'key' = 'value'.",
    ),
  unclosedQuote: (at: Offender) =>
    rejected(
      encountered(at),
      `The ${at.text === '`' ? 'name' : 'string'} that starts here is never closed.`,
      `End it with ${at.text}. Inside it, write ${at.text} twice.`,
    ),
  unclosedComment: (at: Offender) =>
    rejected(encountered({ ...at, text: '/*' }), 'The comment that starts here is never closed.', 'End it with */.'),
  unclosedParenthesis: (at: Offender) =>
    rejected(
      encountered(at),
      'This parenthesis is never closed.',
      'Add the ")" that ends it. A semicolon ends the whole statement, so none may stand inside.',
    ),
  scriptNotUtf8: (at: Offender) => rejected(lexicalError(at), 'The script is not UTF-8 text.', 'Save it as UTF-8.'),
  stringAsAlias: (at: Offender) =>
    rejected(
      validatorException('Expecting alias, found character literal'),
      'Single quotes make a string, and an alias is a name.',
      `Write \`${at.text.slice(1, -1)}\`.`,
    ),
  adjacentStrings: () =>
    rejected(
      validatorException('String literal continued on same line'),
      'Two strings stand side by side.',
      "Put a comma or || between them. For a quote inside a string, write ''.",
    ),
  badUnicodeEscape: (at: Offender) =>
    rejected(
      validatorException(`Unicode escape sequence starting at character ${at.detail} is not exactly four hex digits`),
      "An escape in a U&'...' string takes four hexadecimal digits.",
      "Write a tab, for example, as U&'\\0009'.",
    ),
  limitWithComma: () =>
    rejected(notConformant("'LIMIT start, count'"), 'LIMIT takes one number.', 'Write LIMIT count OFFSET start.'),
  offsetBeforeLimit: () =>
    rejected(
      notConformant("'OFFSET start LIMIT count'"),
      'LIMIT comes before OFFSET.',
      'Write LIMIT count OFFSET start.',
    ),
  repeatedExplainDetail: (at: Offender) =>
    rejected(
      `${PARSER}.ParseException: Duplicate EXPLAIN DETAIL is not allowed.`,
      `${at.text} is asked for twice.`,
      'Remove one.',
    ),
  minusOperator: () => rejected(notConformant('MINUS'), 'Flink SQL has no MINUS.', 'Write EXCEPT.'),

  commentAfterSemicolon: (isLast: boolean) => ({
    kind: 'difference',
    message: `A comment follows the semicolon. Flink's client then ${isLast ? 'skips this statement without a word' : 'joins this statement to the next, and fails'}.`,
    fix: 'Move the comment to a line of its own.',
  }),
  commentAfterOpenStatement: () => ({
    kind: 'difference',
    message:
      "The last statement has no semicolon, and a comment ends the script. Flink's client then skips the statement without a word.",
    fix: 'End the statement with a semicolon.',
  }),
  blockCommentEndsScript: () => ({
    kind: 'difference',
    message: "Flink's client takes a /* */ comment at the end of a script for an empty statement, and fails on it.",
    fix: 'Write it as a -- comment.',
  }),
  twoStatementsOnALine: () => ({
    kind: 'difference',
    message: "This statement shares a line with the one before. Flink's client fails on that.",
    fix: 'Start it on a new line.',
  }),
  scriptStartsWithBom: () => ({
    kind: 'difference',
    message: "The script starts with a byte order mark. Flink's client fails on that.",
    fix: 'Save it as UTF-8 without a BOM.',
  }),
  damagedString: () => ({
    kind: 'hint',
    message: 'This text holds the replacement character U+FFFD, so the script is probably not UTF-8.',
    fix: 'Save it as UTF-8.',
  }),
});
