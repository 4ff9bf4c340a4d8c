// Queries whose names are all known, but whose clauses do not fit together.
import type { SourceRange } from '../../grammar/source.js';
import { catalogue } from './diagnostic.js';
import { tableException, validationException } from './flink-errors.js';
import { invalid } from './names.js';

const AGGREGATE_FIXES: Readonly<Record<string, string>> = {
  WHERE: 'Move this condition to HAVING, which runs after the groups are formed.',
  'ORDER BY': 'Add GROUP BY, or select the aggregate.',
};

export const queries = catalogue({
  notGrouped: (column: string, byPosition: boolean) =>
    invalid(
      `Expression '${column}' is not being grouped`,
      `\`${column}\` may differ within a group, so the group has no one value for it.`,
      byPosition
        ? `A number in GROUP BY is a constant, not a position: write \`GROUP BY ${column}\`.`
        : `Add \`${column}\` to GROUP BY, or put it in an aggregate such as \`MAX(${column})\`.`,
    ),
  misplacedAggregate: (clause: string) =>
    invalid(
      `Aggregate expression is illegal in ${clause} clause${clause === 'ORDER BY' ? ' of non-aggregating SELECT' : ''}`,
      `${clause} sees one row at a time here, so it cannot hold an aggregate.`,
      AGGREGATE_FIXES[clause] ?? 'Compute the aggregate in a subquery.',
    ),
  misplacedOver: (clause: string) =>
    invalid(
      `Windowed aggregate expression is illegal in ${clause} clause`,
      `${clause} runs before OVER windows are computed.`,
      clause === 'WHERE'
        ? 'Select it under an alias and filter in an outer query, or write QUALIFY in place of WHERE.'
        : 'Select it under an alias in a subquery.',
    ),
  overInHaving: () => ({
    kind: 'rejected',
    flink:
      'org.apache.flink.table.planner.codegen.CodeGenException: Aggregate functions over windows are not supported yet.',
    message: 'HAVING runs before OVER windows are computed.',
    fix: 'Select it under an alias and filter in an outer query.',
  }),
  nestedAggregates: () =>
    invalid(
      'Aggregate expressions cannot be nested',
      'An aggregate cannot take another as its argument.',
      'Compute the inner one in a subquery, and aggregate its result.',
    ),
  notACondition: (clause: string, type: string) =>
    invalid(
      `${clause} clause must be a condition`,
      `${clause} needs TRUE or FALSE, but this is ${type}.`,
      'Compare it with something.',
    ),
  untypedNull: () =>
    invalid("Illegal use of 'NULL'", 'Nothing tells the type of this NULL.', 'Give it one: `CAST(NULL AS STRING)`.'),
  starWithoutFrom: () =>
    invalid('SELECT * requires a FROM clause', '`*` has no table to take columns from.', 'Add FROM.'),
  starAsArgument: (name: string) =>
    invalid(
      "Unknown identifier '*'",
      `Only COUNT takes \`*\`.`,
      /^(ROW_NUMBER|RANK|DENSE_RANK)$/.test(name) ? `Write ${name}().` : `Give ${name} a column.`,
    ),
  distinctInScalarCall: (name: string) =>
    invalid(`DISTINCT/ALL not allowed with ${name} function`, `${name} is not an aggregate.`, 'Remove DISTINCT.'),
  filterOnScalarCall: (name: string) =>
    invalid('FILTER must be applied to aggregate function', `${name} is not an aggregate.`, 'Remove FILTER.'),
  ordinalOutOfRange: (columns: number) =>
    invalid('Ordinal out of range', `A number in ORDER BY is a position in the select list: 1 to ${columns}.`),
  sortKeyNotSelected: (text: string) =>
    invalid(
      `Expression '${text}' is not in the select clause`,
      'After DISTINCT, only the selected columns are left to sort by.',
      `Select \`${text}\` too, or sort by something else.`,
    ),
  qualifyWithoutOver: (text: string) =>
    invalid(
      `QUALIFY expression '${text}' must contain a window function`,
      'QUALIFY filters on the result of an OVER window, and this condition has none.',
      'Write WHERE in its place.',
    ),
  unevenSetOperation: (operator: string, left: number, right: number) =>
    invalid(
      `Column count mismatch in ${operator}`,
      `This side of ${operator} has ${right} columns, and the other ${left}.`,
      'Select the same number on both sides.',
    ),
  setOperationTypes: (operator: string, position: number, left: string, right: string) =>
    invalid(
      `Type mismatch in column ${position} of ${operator}`,
      `Column ${position} is ${left} on one side of ${operator} and ${right} on the other.`,
      'Columns pair up by position: reorder them, or CAST one.',
    ),
  unevenValues: () =>
    invalid(
      'Values passed to VALUES operator must have compatible types',
      'The rows of VALUES differ in their length, or in the type of a column.',
      'Give every row the same columns, in the same order.',
    ),
  mixedList: () =>
    invalid(
      'Values in expression list must have compatible types',
      'The items of this list have no type in common.',
      'Write them all in one type.',
    ),
  incomparableIn: (left: string, right: string) =>
    invalid(
      'Values passed to IN operator must have compatible types',
      `IN cannot compare (${left}) with (${right}).`,
      'Give both sides the same number of columns, of the same types.',
    ),
  incomparableBetween: (operator: string, [value, low, high]: readonly string[]) =>
    invalid(
      `Cannot apply '${operator}' to arguments of type '<${value}> ${operator} <${low}> AND <${high}>'. Supported form(s): '<COMPARABLE_TYPE> BETWEEN <COMPARABLE_TYPE> AND <COMPARABLE_TYPE>'`,
      `BETWEEN cannot compare ${value} with ${low} and ${high}.`,
      'Write the bounds in the type of the value.',
    ),
  textJoinedToNumber: (left: string, right: string) => ({
    kind: 'rejected',
    flink: tableException(
      `implicit type conversion between ${left} and ${right} is not supported on join's condition now`,
    ),
    message: `These cannot be matched: one is ${left} and the other ${right}.`,
    fix: 'CAST one to the type of the other.',
  }),
  wideScalarSubquery: (record: string, columns: number) =>
    invalid(
      `Cannot apply '$SCALAR_QUERY' to arguments of type '$SCALAR_QUERY(<${record}>)'. Supported form(s): '$SCALAR_QUERY(<RECORDTYPE(SINGLE FIELD)>)'`,
      `A subquery used as a value must have one column, and this has ${columns}.`,
      'Select one column, or join the subquery in FROM.',
    ),
  joinWithoutCondition: () =>
    invalid(
      'INNER, LEFT, RIGHT or FULL join requires a condition (NATURAL keyword or ON or USING clause)',
      'This join does not say which rows match.',
      'Add ON, or write CROSS JOIN to pair all rows.',
    ),
  conditionOnCrossJoin: () =>
    invalid(
      'Cannot specify condition (NATURAL keyword, or ON or USING clause) following CROSS JOIN',
      'A cross join pairs all rows and takes no condition.',
      'Write a plain JOIN.',
    ),
  conditionOnNaturalJoin: () =>
    invalid(
      'Cannot specify NATURAL keyword with ON or USING clause',
      'A natural join takes its condition from the names that both sides share.',
      'Remove NATURAL.',
    ),
  incomparableJoinColumn: (name: string, left: string, right: string) =>
    invalid(
      `Column '${name}' matched using NATURAL keyword or USING clause has incompatible types: cannot compare '${left}' to '${right}'`,
      `\`${name}\` is ${left} on one side and ${right} on the other.`,
      'Join with ON and a CAST.',
    ),
  temporalJoinType: (type: string) => ({
    kind: 'rejected',
    flink: `java.lang.IllegalStateException: Unknown join type ${type}`,
    message: `A temporal join looks up a version for each left row, so it cannot be a ${type} join.`,
    fix: 'Write JOIN or LEFT JOIN.',
  }),
  periodNotTimestamp: (type: string) =>
    invalid(
      `The system time period specification expects Timestamp type but is '${type}'`,
      `FOR SYSTEM_TIME AS OF needs a time, but this is ${type}.`,
      "Name the left table's time attribute.",
    ),
  periodNotLeftColumn: () => ({
    kind: 'rejected',
    flink: validationException(
      "Temporal table join currently only supports 'FOR SYSTEM_TIME AS OF' left table's time attribute field'",
    ),
    message: 'FOR SYSTEM_TIME AS OF takes a column of the left table, as it is.',
    fix: "Name the left table's time attribute.",
  }),
  periodIsProctimeCall: () => ({
    kind: 'rejected',
    flink: validationException(
      'Unsupported time travel expression: PROCTIME() for the expression can not be reduced to a constant by Flink.',
    ),
    message: 'FOR SYSTEM_TIME AS OF takes a column of the left table, not a call.',
    fix: "Name the left table's time attribute.",
  }),
  sinkMismatch: (table: string, cause: string, fix: string) => ({
    kind: 'rejected',
    flink: validationException(`Column types of query result and sink for '${table}' do not match.`),
    message: cause,
    fix,
  }),
  requiredColumnLeftOut: (name: string) =>
    invalid(
      `Column '${name}' has no default value and does not allow NULLs`,
      `Columns left out of this list get NULL, but \`${name}\` is NOT NULL.`,
      `Add \`${name}\` to the list.`,
    ),
  insertIntoView: (name: string) => ({
    kind: 'rejected',
    flink: tableException(`Sink '${name}' does not exists`),
    message: 'This is a view, which holds no rows of its own.',
    fix: 'Insert into a table.',
  }),
  timeColumnInBatch: (table: string, column: string) => ({
    kind: 'difference',
    message: `\`${table}\` was created in streaming mode, and Flink 2.2.0 may fail with an AssertionError when a batch query selects its time column, \`${column}\`.`,
    fix: "On a cluster, put `SET 'execution.runtime-mode' = 'batch';` before CREATE TABLE.",
  }),
  batchTableInStreaming: (table: string) => ({
    kind: 'difference',
    message: `\`${table}\` was created in batch mode, so Flink 2.2.0 does not take its watermarked column for a time attribute, and a streaming query that uses it may fail.`,
    fix: "On a cluster, put `SET 'execution.runtime-mode' = 'streaming';` before CREATE TABLE.",
  }),
  orderedViewFailsInFlink: (view: string, order: SourceRange) => ({
    kind: 'difference',
    message: `Flink 2.2.0 cannot read \`${view}\`, because its query ends in ORDER BY or LIMIT.`,
    fix: 'On a cluster, wrap that query: `SELECT * FROM (...)`.',
    related: [{ at: order, message: 'The view ends here.' }],
  }),
  wideQualifyFailsInFlink: (most: number) => ({
    kind: 'difference',
    message: `Flink 2.2.0 fails when QUALIFY has a window of its own and the query selects more than ${most} columns.`,
    fix: 'On a cluster, select the window `AS rn` and write `QUALIFY rn = 1`, or filter in an outer query.',
  }),
  qualifyMisreadByFlink: () => ({
    kind: 'difference',
    message:
      'Flink 2.2.0 reads the wrong column, or fails, when QUALIFY uses both a selected window and a plain column, or follows GROUP BY.',
    fix: 'On a cluster, filter in an outer query.',
  }),
  aliasHidesColumnInFlink: (name: string) => ({
    kind: 'difference',
    message: `Flink 2.2.0 takes this \`${name}\` for the alias in the select list, and fails or sorts by other values. flinklet reads the column.`,
    fix: "Sort by the alias alone, or put the table's name before the column.",
  }),
  bareFunctionInView: () => ({
    kind: 'difference',
    message: 'Flink 2.2.0 cannot read a view whose column takes its name from this function.',
    fix: 'Give the column an alias.',
  }),
  timeColumnCopied: (column: string) => ({
    kind: 'difference',
    message: `Flink 2.2.0 fails with an AssertionError when a query reads \`${column}\` from this table, because it is made from a time attribute.`,
    fix: 'On a cluster, write CREATE TABLE with the columns, and then INSERT INTO.',
  }),
  listItemNarrowedByFlink: (type: string) => ({
    kind: 'difference',
    message: `Flink 2.2.0 casts this item to ${type} before comparing, so it may match rows that are not equal to it.`,
    fix: `Write it as ${type}, or CAST what stands left of IN.`,
  }),
});
