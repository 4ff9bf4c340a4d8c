// Syntax that students bring from other databases, and how Flink says the same.
import type { Habit } from '../../grammar/problem.js';
import { catalogue, type DiagnosticText } from './diagnostic.js';
import { sqlValidateException, tableException, validatorException } from './flink-errors.js';
import { encountered, type Offender } from './syntax.js';

/** Without `flink`, Flink's parser stops where flinklet's does. */
type Advice = readonly [message: string, fix: string, flink?: string];

function noMatch(operator: string): string {
  return validatorException(`No match found for function signature ${operator}`);
}

/** `words` is the text at fault, in upper case. */
function adviceFor(habit: Exclude<Habit, 'otherFunction'>, words: string): Advice {
  const advice: Record<typeof habit, Advice> = {
    quotedUnit: [
      'The unit is a keyword, not a string.',
      'Write it without quotes: TIMESTAMPDIFF(SECOND, earlier, later).',
    ],
    milliseconds: ['The smallest unit of an interval is SECOND.', "Write a fraction: INTERVAL '0.5' SECOND."],
    colonCast: ['Flink SQL has no :: operator.', 'Write CAST(x AS type).'],
    atTimeZone: ['Flink SQL has no AT TIME ZONE.', "Use CONVERT_TZ(text, from, to), or SET 'table.local-time-zone'."],
    otherLike: [
      `Flink SQL has no ${words}.`,
      words.endsWith('ILIKE') ? "Write LOWER(text) LIKE 'pattern', in lower case." : 'Write REGEXP(text, pattern).',
      noMatch(words),
    ],
    regexpOperator: ['No operator matches a regular expression.', 'Write REGEXP(text, pattern).'],
    ampersands: ['Flink SQL has no && operator.', 'Write AND.'],
    nullSafeEquals: ['Flink SQL has no <=> operator.', 'Write IS NOT DISTINCT FROM.'],
    divOperator: ['Flink SQL has no DIV.', 'Write /, which drops the fraction between integers.'],
    caretOperator: ['Flink SQL has no ^ operator.', 'Write POWER(a, b).'],
    notNullWithoutIs: [
      'NOT NULL cannot stand here.',
      'In a condition, write IS NOT NULL. In CREATE TABLE, put it right after the type.',
    ],
    plusJoin: ['Flink SQL has no (+).', 'Write LEFT JOIN ... ON.'],
    outerJoin: ['An outer join must say which side it keeps.', 'Write LEFT JOIN, RIGHT JOIN or FULL JOIN.'],
    aliasBeforePeriod: [
      "FOR SYSTEM_TIME AS OF follows the table's name directly.",
      'Put the alias last: JOIN rates FOR SYSTEM_TIME AS OF o.ts AS r.',
    ],
    selectTop: ['Flink SQL has no SELECT TOP.', 'End the query with ORDER BY ... LIMIT n.'],
    distinctOn: [
      'Flink SQL has no DISTINCT ON.',
      'Select ROW_NUMBER() OVER (PARTITION BY key ORDER BY ...) AS rn, and keep rn = 1 in an outer query.',
    ],
    starExcept: ['A * cannot leave columns out.', 'List the columns that you want.'],
    qualifiedStar: [
      "A function cannot take a table's *.",
      'Write COUNT(*), or count one of its columns.',
      validatorException("Unknown field '*'"),
    ],
    withinGroup: [
      "Flink's aggregates take their rows in order of arrival, and none has WITHIN GROUP.",
      'Remove WITHIN GROUP (...).',
      validatorException(`Aggregate expression '${words}' must not contain a WITHIN GROUP clause`),
    ],
    groupByInOver: ['A window has no GROUP BY.', 'Write PARTITION BY.'],
    missingOver: ['The word OVER is missing before this window.', 'Write OVER (PARTITION BY ... ORDER BY ...).'],
    qualifiedDescriptor: [
      "DESCRIPTOR takes a column's name alone.",
      'Remove the table and the dot.',
      validatorException('Table or column alias must be a simple identifier'),
    ],
    orderBeforeUnion: [
      `ORDER BY and LIMIT end the whole query, so ${words} cannot follow them.`,
      'Move them to the end, or put their SELECT in parentheses.',
    ],
    quotedTable: [
      'Single quotes make a string, and FROM takes the name of a table.',
      'Write the name bare or in backticks. To read a file, define a table on it with CREATE TABLE.',
    ],
    bracketedName: ['Square brackets do not quote a name.', 'Use backticks.'],
    hyphenatedName: ['A bare name cannot hold a hyphen.', 'Use an underscore, or put the name in backticks.'],
    reversedComparison: ['The two signs are the wrong way round.', 'Write <= or >=.'],
    commaInCondition: [
      'A comma cannot stand in a condition.',
      'Join conditions with AND or OR, and write numbers without commas.',
    ],
    secondWith: ['One WITH names all the tables of a query.', 'Write a comma in its place.'],
    secondDistinct: ['DISTINCT applies to the whole row.', 'Write it once, right after SELECT.'],
    pastedPrompt: ["This is the client's prompt, not a part of the statement.", 'Remove it.'],
    hashComment: ['# does not start a comment.', 'Write --.'],
    tempAbbreviation: ['Flink does not abbreviate TEMPORARY.', 'Write TEMPORARY.'],
    insertIntoTable: ["The table's name follows directly.", 'Remove the word TABLE.'],
    withBeforeInsert: ['WITH belongs to the query, not to the INSERT.', 'Write INSERT INTO t WITH ... SELECT ...'],
    explainOption: ['EXPLAIN does not take its option in this form.', 'Write EXPLAIN, or EXPLAIN CHANGELOG_MODE.'],
    uniqueConstraint: [
      'Flink has no UNIQUE constraint.',
      'Remove it, or write PRIMARY KEY (...) NOT ENFORCED.',
      sqlValidateException('UNIQUE constraint is not supported yet'),
    ],
    otherConstraint: [`Flink has no ${words}: a table only describes data that is kept elsewhere.`, 'Remove it.'],
    sizeOfPlainType: [`${words.split(' ')[0]} takes no size.`, 'Remove the parentheses and the number.'],
    datetimeType: ['Flink has no type named DATETIME.', 'Write TIMESTAMP(3).'],
    withTimeZone: ['No type keeps a time zone with each value.', 'Write TIMESTAMP_LTZ(3) for an instant.'],
    memberOf: ['Flink SQL has no MEMBER OF.', 'Write IN (...).', noMatch(words)],
    placeholder: [
      'A script has no parameters.',
      'Write the value in place of the ?.',
      validatorException('Illegal use of dynamic parameter'),
    ],
  };
  return advice[habit];
}

const ABILITIES = 'org.apache.flink.table.connector.sink.abilities';

function refusalInBatch(verb: string, table: string): string {
  if (verb === 'TRUNCATE TABLE') {
    return tableException(
      `${verb} statement is not supported for the table ${table} since the table hasn't implemented the interface ${ABILITIES}.SupportsTruncate.`,
    );
  }
  const name = verb === 'DELETE' ? 'Delete' : 'Update';
  return `java.lang.UnsupportedOperationException: Can't perform ${name.toLowerCase()} operation of the table ${table} because the corresponding dynamic table sink has not yet implemented ${ABILITIES}.SupportsRowLevel${name}.`;
}

function refusalInStreaming(verb: string): string {
  const mode = verb === 'TRUNCATE TABLE' ? 'in streaming mode' : 'for streaming mode now';
  return tableException(`${verb} statement is not supported ${mode}.`);
}

export const habits = catalogue({
  foreignSyntax(habit: Exclude<Habit, 'otherFunction'>, at: Offender): DiagnosticText {
    const [message, fix, flink = encountered(at)] = adviceFor(habit, at.detail);
    return { kind: 'rejected', message, fix, flink };
  },
  foreignFunction: (at: Offender, fix: string | undefined) => ({
    kind: 'rejected',
    message: `Flink has no function named ${at.text}.`,
    fix,
    flink: encountered(at),
  }),
  editsRows: (verb: string, table: string, isBatch: boolean) => ({
    kind: 'rejected',
    message: `${verb} changes stored rows, and these tables can only be read or added to.`,
    fix: 'Select the rows that you want, and write them with INSERT INTO, or with INSERT OVERWRITE in batch mode.',
    flink: isBatch ? refusalInBatch(verb, table) : refusalInStreaming(verb),
  }),
});
