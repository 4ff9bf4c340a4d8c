// CREATE, DROP, USE and the statements that look things up in the catalog.
import { positionOf, type SourceRange } from '../../grammar/source.js';
import { CATALOG, DATABASE, qualifiedName, quotedName } from '../catalog/table.js';
import { catalogue, type DiagnosticText } from './diagnostic.js';
import { sqlValidateException, tableException, validationException } from './flink-errors.js';
import { suggestion } from './names.js';

const CATALOG_EXCEPTIONS = 'org.apache.flink.table.catalog.exceptions';
const ONE_DATABASE = `There is one catalog, \`${CATALOG}\`, with one database, \`${DATABASE}\`.`;
const TIME_TYPES =
  "The field must be of type TIMESTAMP(p) or TIMESTAMP_LTZ(p), the supported precision 'p' is from 0 to 3";

type ObjectKind = 'table' | 'view';

/** A place as Flink's messages give it: counted from the line after the previous statement. */
export function placeInStatement(statement: SourceRange, at: SourceRange): string {
  const before = statement.source.text.slice(0, statement.start).split('\n').slice(0, -1);
  const linesAbove = before.findLastIndex((line) => !/^\s*(--.*)?$/.test(line.trimEnd())) + 1;
  const { line, column } = positionOf(at.source, at.start);
  return `line ${line - linesAbove}, column ${column}`;
}

function rejected(flink: string, message: string, fix?: string): DiagnosticText {
  return { kind: 'rejected', flink, message, fix };
}

function invalid(flink: string, message: string, fix?: string): DiagnosticText {
  return rejected(validationException(flink), message, fix);
}

function malformed(flink: string, message: string, fix?: string): DiagnosticText {
  return rejected(sqlValidateException(flink), message, fix);
}

function missing(flink: string, what: string, name: string, known: readonly string[]): DiagnosticText {
  return invalid(flink, `There is no ${what} named \`${name}\`.`, suggestion(name, known, 'choices'));
}

function capitalized(kind: ObjectKind): string {
  return kind === 'table' ? 'Table' : 'View';
}

export const definitions = catalogue({
  alreadyExists: (name: string, existing: { kind: ObjectKind; temporary: boolean; range: SourceRange }) => ({
    ...rejected(
      existing.temporary
        ? validationException(`Temporary table '${quotedName(name)}' already exists`)
        : `${CATALOG_EXCEPTIONS}.TableAlreadyExistException: Table (or view) ${DATABASE}.${name} already exists in Catalog ${CATALOG}.`,
      `There is already a ${existing.kind} named \`${name}\`.`,
      `Choose another name, or run DROP ${existing.temporary ? 'TEMPORARY ' : ''}${existing.kind.toUpperCase()} first.`,
    ),
    related: [{ at: existing.range, message: 'It was created here.' }],
  }),
  nothingToDrop: (name: string, kind: ObjectKind, temporary: boolean, known: readonly string[]) =>
    missing(
      `${temporary ? 'Temporary table or view' : capitalized(kind)} with identifier '${qualifiedName(name)}' does not exist.`,
      temporary ? `temporary ${kind}` : kind,
      name,
      known,
    ),
  dropHiddenByTemporary: (name: string, kind: ObjectKind) =>
    invalid(
      `Temporary ${kind} with identifier '${quotedName(name)}' exists. Drop it first before removing the permanent ${kind}.`,
      `\`${name}\` is a temporary ${kind}.`,
      `Write DROP TEMPORARY ${kind.toUpperCase()}.`,
    ),
  nothingToDescribe: (name: string, known: readonly string[]) =>
    missing(
      `Tables or views with the identifier '${qualifiedName(name)}' doesn't exist.`,
      'table or view',
      name,
      known,
    ),
  nothingToShow: (name: string, kind: ObjectKind, known: readonly string[]) =>
    missing(
      `Could not execute SHOW CREATE ${kind.toUpperCase()}. ${capitalized(kind)} with identifier ${quotedName(name)} does not exist.`,
      kind,
      name,
      known,
    ),
  showCreateOfOtherKind: (name: string, asked: ObjectKind, found: ObjectKind) =>
    rejected(
      tableException(
        `SHOW CREATE ${asked.toUpperCase()} is only supported for ${asked}s, but ${quotedName(name)} is a ${found}. Please use SHOW CREATE ${found.toUpperCase()} instead.`,
      ),
      `\`${name}\` is a ${found}.`,
      `Write SHOW CREATE ${found.toUpperCase()}.`,
    ),
  unknownSink: (name: string, known: readonly string[]) =>
    missing(
      `Cannot find table '${quotedName(name)}' in any of the catalogs [${CATALOG}], nor as a temporary table.`,
      'table',
      name,
      known,
    ),
  unknownCatalog: (name: string, use: boolean) =>
    rejected(
      use
        ? `${CATALOG_EXCEPTIONS}.CatalogException: A catalog with name [${name}] does not exist.`
        : validationException(`Catalog ${name} does not exist.`),
      `There is no catalog named \`${name}\`.`,
      ONE_DATABASE,
    ),
  unknownDatabase: (name: string, statement: 'use' | 'show' | 'other') =>
    rejected(
      {
        use: `${CATALOG_EXCEPTIONS}.CatalogException: A database with name [${name}] does not exist in the catalog: [${CATALOG}].`,
        show: validationException(`Database '${CATALOG}'.'${name}' doesn't exist.`),
        other: `${CATALOG_EXCEPTIONS}.DatabaseNotExistException: Database ${name} does not exist in Catalog ${CATALOG}.`,
      }[statement],
      `There is no database named \`${name}\`.`,
      ONE_DATABASE,
    ),
  repeatedColumn: (name: string, computed: boolean) =>
    invalid(
      computed
        ? `A column named '${name}' already exists in the table. Duplicate columns exist in the compute column and regular column. `
        : `A regular Column named '${name}' already exists in the table.`,
      `The table has two columns named \`${name}\`.`,
      'Rename or remove one.',
    ),
  repeatedViewColumn: (name: string, place: string) =>
    malformed(
      `A column with the same name \`${name}\` has been defined at ${place}.`,
      `The view has two columns named \`${name}\`.`,
      'Rename one.',
    ),
  wrongViewColumnCount: (listed: number, columns: number) =>
    invalid(
      'VIEW definition and input fields not match:',
      `This list has ${listed} names, but the query gives ${columns} columns.`,
      'List one name for each column of the query.',
    ),
  temporaryTableAs: () =>
    malformed(
      'CREATE TABLE AS SELECT syntax does not support to create temporary table yet.',
      'A table made from a query cannot be temporary.',
      'Remove TEMPORARY, or write CREATE TEMPORARY VIEW.',
    ),
  enforcedPrimaryKey: () =>
    malformed(
      "Flink doesn't support ENFORCED mode for PRIMARY KEY constraint. ENFORCED/NOT ENFORCED controls if the constraint checks are performed on the incoming/outgoing data. Flink does not own the data therefore the only supported mode is the NOT ENFORCED mode",
      'Flink trusts a primary key and never checks it, and the DDL must say so.',
      'Add NOT ENFORCED after it.',
    ),
  secondPrimaryKey: () =>
    malformed(
      'Duplicate primary key definition',
      'A table has at most one primary key.',
      'List all its columns in one: `PRIMARY KEY (a, b) NOT ENFORCED`.',
    ),
  unknownKeyColumn: (name: string, place: string, known: readonly string[]) =>
    missing(`Primary key column '${name}' is not defined in the schema at ${place}`, 'column', name, known),
  computedKeyColumn: (name: string, place: string) =>
    invalid(
      `Could not create a PRIMARY KEY with column '${name}' at ${place}.`,
      `\`${name}\` is computed, and a primary key takes only stored columns.`,
    ),
  nullableKeyColumn: (key: string, name: string) =>
    invalid(
      `Invalid primary key '${key}'. Column '${name}' is nullable.`,
      `\`${name}\` is copied by LIKE and may be NULL there.`,
      'Declare it NOT NULL in that table, or list the columns here.',
    ),
  repeatedKeyColumn: (key: string, name: string) =>
    invalid(
      `Invalid primary key '${key}'. A primary key must not contain duplicate columns. Found: [${name}]`,
      `\`${name}\` is in the key twice.`,
      'Remove one.',
    ),
  secondWatermark: () =>
    rejected(
      'org.apache.flink.sql.parser.impl.ParseException: Multiple WATERMARK statements is not supported yet.',
      'A table has at most one WATERMARK.',
      'Remove one.',
    ),
  unknownWatermarkColumn: (name: string, place: string, known: readonly string[]) =>
    missing(
      `The rowtime attribute field '${name}' is not defined in the table schema, at ${place}`,
      'column',
      name,
      known,
    ),
  watermarkColumnType: (name: string, type: string, fix: string) =>
    invalid(
      `Invalid data type of time field for watermark definition. ${TIME_TYPES}, but the time field type is ${type}`,
      `A watermark needs a timestamp with at most 3 fraction digits, but \`${name}\` is ${type}.`,
      fix,
    ),
  watermarkExpressionType: (name: string, type: string) =>
    invalid(
      `Invalid data type of expression for watermark definition. ${TIME_TYPES}, but the watermark expression type is ${type}`,
      `A watermark is a timestamp with at most 3 fraction digits, but this is ${type}.`,
      `Write \`${name}\`, or \`${name} - INTERVAL '5' SECOND\` to wait for late rows.`,
    ),
  watermarkOfOtherType: (expression: string, column: string) =>
    invalid(
      `The watermark declaration's output data type '${expression}' is different from the time field's data type '${column}'.`,
      `This is ${expression}, but its column is ${column}.`,
      'Compute the watermark from its own column.',
    ),
  watermarkOnProctime: () =>
    invalid(
      'A watermark can not be defined for a processing-time attribute.',
      'Processing time is never late, so it takes no watermark.',
      'Remove the WATERMARK.',
    ),
  unknownLikeTable: (name: string, place: string, known: readonly string[]) =>
    missing(
      `Source table '${quotedName(name)}' of the LIKE clause not found in the catalog, at ${place}`,
      'table',
      name,
      known,
    ),
  likeView: (name: string, place: string) =>
    invalid(
      `Source table '${quotedName(name)}' of the LIKE clause can not be a VIEW, at ${place}`,
      `LIKE copies a table, and \`${name}\` is a view.`,
      'List the columns, or use CREATE TABLE ... AS SELECT.',
    ),
  likeCannotOverwrite: (feature: string) =>
    malformed(
      `Illegal merging strategy 'OVERWRITING' for '${feature}' option.`,
      `${feature} cannot be overwritten.`,
      `Write EXCLUDING ${feature}.`,
    ),
  watermarkOnExcludedColumn: (name: string, kept: readonly { name: string }[]) =>
    invalid(
      `Invalid column name '${name}' for rowtime attribute in watermark declaration. Available columns are: [${kept.map((column) => column.name).join(', ')}]`,
      `The copied WATERMARK reads \`${name}\`, which is not copied.`,
      'Add EXCLUDING WATERMARKS.',
    ),
  likeConflict: (flink: string, what: string, ways: readonly string[]) =>
    invalid(
      ways.length ? `${flink} You might want to specify ${ways.join(' or ')}.` : flink,
      `The table after LIKE already has ${what}.`,
      ways.length ? `Add \`(${ways[ways.length - 1]})\` after its name.` : 'Remove it here, or rename it.',
    ),
});
