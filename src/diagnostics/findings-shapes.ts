// How a script's statements and plans can differ from the solution's. `expected` is always the solution's side.
import { findings } from './findings.js';

export const statementFindings = findings({
  noStatement: (expected: string) => ({
    message: 'There is no query here yet.',
    expected,
    found: 'none',
    fix: 'Write what the task asks for, and end each statement with a semicolon.',
  }),
  statementCount: (expected: string, found: string, hasMore: boolean) => ({
    message: `The script has ${found}, but this step needs ${expected}.`,
    expected,
    found,
    fix: hasMore ? 'Remove the statements that the task does not ask for.' : 'Add the statement that is missing.',
  }),
  statementKind: (expected: string, found: string) => ({
    message: `This statement is ${found}, but this step needs ${expected}.`,
    expected,
    found,
    fix: `Start it with ${expected === 'a query' ? 'SELECT or WITH' : expected.replace(/^an? /, '')}.`,
  }),
  runtimeMode: (expected: string, found: string, isSetHere: boolean) => ({
    message: `The query runs in ${found} mode, but this step needs ${expected} mode.`,
    expected,
    found,
    fix: isSetHere
      ? `Change this to '${expected}'.`
      : `Put SET 'execution.runtime-mode' = '${expected}'; before the query.`,
  }),
});

export const planFindings = findings({
  typedInAnswer: (what: string, expected: string, found: string) => ({
    message: `${what} is typed in, not computed from the data.`,
    expected,
    found,
    fix: "Compute it from the lab's tables, so that it is right for any data.",
  }),
  wrongOperators: (expected: string, found: string, cause: string, fix: string) => ({
    message: cause,
    expected,
    found,
    fix,
  }),
  extraFilter: (found: string) => ({
    message: `\`${found}\` drops rows, and this step keeps them all at this point.`,
    expected: 'no filter here',
    found,
    fix: 'Remove the condition.',
  }),
  missingFilter: (expected: string, after: string) => ({
    message: `This step filters the rows that come from ${after}, and the query does not.`,
    expected,
    found: 'no filter there',
    fix: `Add the condition ${expected}.`,
  }),
  misplacedFilter: (found: string, expectedAfter: string, foundAfter: string) => ({
    message: `\`${found}\` filters the rows that come from ${foundAfter}, but this step filters those from ${expectedAfter}.`,
    expected: `a filter after ${expectedAfter}`,
    found: `a filter after ${foundAfter}`,
    fix: 'Move the condition to the SELECT that reads those rows.',
  }),
  wrongFilter: (expected: string, found: string) => ({
    message: 'This condition keeps other rows than the step needs.',
    expected,
    found,
    fix: `Keep the rows where ${expected}.`,
  }),
  outputColumns: (expected: readonly string[], found: readonly string[], cause: string) => ({
    message: cause,
    expected: expected.join(', '),
    found: found.join(', '),
    fix: `Select ${expected.join(', ')}, in this order. AS names a column.`,
  }),
  columnValue: (name: string, expected: string, found: string) => ({
    message: `\`${name}\` holds ${found}, but this step needs ${expected}.`,
    expected,
    found,
    fix: `Compute \`${name}\` as ${expected}.`,
  }),
  changelogMode: (expected: string, found: string) => ({
    message: `The changelog mode is [${found}], but this step needs [${expected}].`,
    expected,
    found,
    fix: 'Run EXPLAIN CHANGELOG_MODE on the query to see which operator decides it.',
  }),
});

const differs =
  (message: (expected: string, found: string) => string, fix: (expected: string, subject: string) => string) =>
  (expected: string, found: string, subject: string) => ({
    message: message(expected, found),
    expected,
    found,
    fix: fix(expected, subject),
  });

/** One for each kind of fact about an operator. `subject` is the column or table that the solution's fact is about. */
export const factFindings = findings({
  wrongSource: differs(
    (expected, found) => `The query reads ${found}, but this step reads ${expected}.`,
    (expected, table) => `Select from \`${table}\`, and check that it reads ${expected}.`,
  ),
  wrongWatermark: (expected: string, found: string, table: string) => ({
    message:
      found === 'none'
        ? `\`${table}\` has no WATERMARK, so it has no event time, which this step needs.`
        : `The watermark of \`${table}\` is not the one that this step needs.`,
    expected,
    found,
    fix: `Declare \`WATERMARK FOR ${expected}\` among the columns of \`${table}\`.`,
  }),
  wrongClock: differs(
    (expected, found) => `This goes by ${found}, but this step needs ${expected}.`,
    (_, column) => `Use \`${column}\` as the time column.`,
  ),
  wrongKeep: differs(
    (expected, found) => `This keeps the ${found} row, but this step needs the ${expected}.`,
    (expected, column) => `Order by \`${column} ${expected === 'last' ? 'DESC' : 'ASC'}\`.`,
  ),
  wrongPartition: differs(
    (expected, found) => `The rows are partitioned by ${found}, but this step partitions them by ${expected}.`,
    (expected) => (expected === 'nothing' ? 'Remove PARTITION BY.' : `Partition by \`${expected}\`.`),
  ),
  wrongGrouping: differs(
    (expected, found) => `The rows are grouped by ${found}, but this step groups them by ${expected}.`,
    (expected) => (expected === 'nothing' ? 'Remove those columns from GROUP BY.' : `Group by \`${expected}\`.`),
  ),
  wrongOrder: differs(
    (expected, found) => `The rows are ordered by ${found}, but this step orders them by ${expected}.`,
    (_, order) => (order ? `Order by \`${order}\`.` : 'Remove ORDER BY.'),
  ),
  wrongSortDirection: differs(
    (expected, found) => `The order is ${found}, but this step needs ${expected}.`,
    (expected) => `Order by \`${expected}\`.`,
  ),
  wrongRanks: differs(
    (expected, found) => `This keeps ${found}, but this step needs ${expected}.`,
    (_, bound) => `Bound the rank with \`${bound}\`.`,
  ),
  wrongLimit: differs(
    (expected, found) => `The query has ${found}, but this step needs ${expected}.`,
    (expected) => `Write ${expected}.`,
  ),
  rankOutput: differs(
    (expected, found) => `The rank number is ${found}, but this step needs it ${expected}. That changes the changelog.`,
    (expected) => (expected === 'selected' ? 'Add the rank to the outer SELECT.' : 'Use the rank only in WHERE.'),
  ),
  wrongWindow: differs(
    (expected, found) => `The window is ${found}, but this step needs ${expected}.`,
    (expected) => `Use ${expected}.`,
  ),
  wrongTimeColumn: differs(
    (expected, found) => `The time comes from ${found}, but this step takes it from ${expected}.`,
    (expected) => `Use \`${expected}\` as the time.`,
  ),
  wrongFrame: differs(
    (expected, found) => `The frame is ${found}, but this step needs ${expected}.`,
    (expected) => `Write ${expected} inside OVER (...).`,
  ),
  wrongJoinType: differs(
    (expected, found) => `This is ${found}, but this step needs ${expected}.`,
    (expected) => `Make it ${expected}, which decides what becomes of a row with no match.`,
  ),
  wrongJoinKeys: differs(
    (expected, found) => `The join matches on ${found}, but this step matches on ${expected}.`,
    (expected) => `Join on ${expected}.`,
  ),
  wrongJoinInterval: differs(
    (expected, found) => `The join takes ${found}, but this step needs ${expected}.`,
    () => 'Change the bounds on the two times. BETWEEN includes both ends.',
  ),
  wrongJoinCondition: differs(
    (expected, found) => `Besides its keys the join tests ${found}, but this step tests ${expected}.`,
    () => 'Change the condition after ON.',
  ),
  wrongSink: differs(
    (expected, found) => `This is an INSERT ${found}, but this step needs an INSERT ${expected}.`,
    (expected) => `Write INSERT ${expected}.`,
  ),
});
