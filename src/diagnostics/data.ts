import { counted } from './counted.js';
import { catalogue, type DiagnosticText, type Place } from './diagnostic.js';

export const JACKSON = 'org.apache.flink.shaded.jackson2.com.fasterxml.jackson';

/** A value in a data file, and the column that it was to fill. */
export interface Cell {
  readonly column: string;
  readonly type: string;
  readonly text: string;
  readonly declaredAt: Place;
}

/** Why a file does not match its table, where that can be told. */
export interface Cause {
  readonly cause?: string;
  readonly fix: string;
}

const LONGEST_SHOWN = 80;

function shown(text: string): string {
  return `'${text.slice(0, LONGEST_SHOWN).replaceAll('\n', '\\n')}${text.length > LONGEST_SHOWN ? '...' : ''}'`;
}

function explained(message: string, { cause, fix }: Cause): Pick<DiagnosticText, 'message' | 'fix'> {
  return { message: cause ? `${message} ${cause}` : message, fix };
}

function unreadable({ column, type, text }: Cell): string {
  return `Column \`${column}\` cannot read ${text === '' ? 'an empty cell' : shown(text)} as ${type}.`;
}

function declaration(cell: Cell): DiagnosticText['related'] {
  return [{ at: cell.declaredAt, message: 'the column is declared here' }];
}

export const data = catalogue({
  badCell: (cell: Cell, cause: Cause, flink: string) => ({
    kind: 'rejected',
    ...explained(unreadable(cell), cause),
    related: declaration(cell),
    flink,
  }),
  misreadCell: (cell: Cell, cause: Cause, flinkReads: string) => ({
    kind: 'difference',
    ...explained(`${unreadable(cell)} Flink 2.2.0 silently reads ${flinkReads}.`, cause),
    related: declaration(cell),
  }),
  booleanSpelling: (cell: Cell) => ({
    kind: 'difference',
    message: `Column \`${cell.column}\` reads ${shown(cell.text)} as TRUE, as CAST does. Flink 2.2.0 reads it as FALSE.`,
    fix: "For a cluster, write 'true' in the file, or declare the column as STRING and CAST it.",
  }),
  wrongCellCount: (found: number, table: string, declared: number, cause: Cause, flink: string) => ({
    kind: 'rejected',
    ...explained(
      `This row has ${counted(found, 'cell')}, and table \`${table}\` declares ${counted(declared, 'column')}.`,
      cause,
    ),
    flink,
  }),
  missingCellReadAsNull: (short: DiagnosticText) => ({
    kind: 'hint',
    message: `${short.message} This query reads the missing cell as NULL, as Flink does; one that uses every column fails.`,
    fix: short.fix,
  }),
  suspectFirstRow: (table: string, cause: Cause) => ({
    kind: 'hint',
    ...explained(`Table \`${table}\` reads this line as a row of data.`, cause),
  }),
  unclosedCsvQuote: (quote: string) => ({
    kind: 'rejected',
    message: `A cell of this row opens with ${quote} and is never closed.`,
    fix: `Close it, or set 'csv.disable-quote-character' = 'true' if ${quote} is ordinary text in this file.`,
    flink: `${JACKSON}.core.JsonParseException: Missing closing quote for value`,
  }),
  textAfterQuote: (quote: string, next: string, delimiter: string, cause: Cause) => ({
    kind: 'rejected',
    ...explained(`A cell of this row opens with ${quote}, and ${shown(next)} follows the next ${quote}.`, cause),
    flink:
      `${JACKSON}.core.JsonParseException: Unexpected character ('${next}' (code ${next.charCodeAt(0)})): ` +
      `Expected column separator character ('${delimiter}' (code ${delimiter.charCodeAt(0)})) or end-of-line`,
  }),
  blankLinesSkipped: () => ({
    kind: 'difference',
    message: 'flinklet skips blank lines such as this one. Flink 2.2.0 fails on them, or reads a row of NULLs.',
    fix: "For a cluster, remove them, or set 'csv.allow-comments' = 'true'.",
  }),
  notUtf8: () => ({
    kind: 'rejected',
    message: 'This file is not UTF-8. It may be in Shift_JIS, CP949 or UTF-16, or not be text at all.',
    fix: 'Save it as UTF-8 ("CSV UTF-8" in Excel), or convert it with iconv.',
    flink: 'java.io.CharConversionException: Invalid UTF-8 byte sequence',
  }),
  badJsonLine: (line: string, cause: Cause, flink: string) => ({
    kind: 'rejected',
    ...explained(`This line is not one JSON object: ${shown(line)}.`, cause),
    flink,
  }),
  missingJsonField: (column: string) => ({
    kind: 'rejected',
    message: `This object has no field "${column}".`,
    fix: "Add it, or remove 'json.fail-on-missing-field' so that it reads as NULL.",
    flink: 'org.apache.flink.formats.json.JsonParseException: Some field is missing in the JSON data.',
  }),
  parseErrorsIgnored: (option: string, cells: number, rows: number, first: DiagnosticText) => {
    const effects = [cells && `turned ${counted(cells, 'cell')} into NULL`, rows && `dropped ${counted(rows, 'row')}`];
    return {
      kind: 'hint',
      message: `'${option}' ${effects.filter(Boolean).join(' and ')}. The first is here: ${first.message}`,
      // Without the advice to set the option, which has been taken.
      fix: first.fix?.split(` '${option}'`)[0],
    };
  },
  cellNeedsQuotes: (column: string, text: string) => ({
    kind: 'difference',
    message: `Column \`${column}\` holds ${shown(text)}, which cannot be written without quotes. Flink writes a file that cannot be read back.`,
    fix: "Remove 'csv.disable-quote-character', or choose another 'csv.field-delimiter'.",
  }),
});
