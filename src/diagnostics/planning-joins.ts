import { catalogue } from './diagnostic.js';
import { tableException, validationException } from './flink-errors.js';

export const joins = catalogue({
  temporalJoinInBatch: () => ({
    kind: 'rejected',
    flink: tableException('unexpected correlate variable $cor0 in the plan'),
    message: 'A temporal join follows watermarks, and batch mode has none.',
    fix: "Use streaming mode: SET 'execution.runtime-mode' = 'streaming';",
  }),
  correlatedBesideTemporalJoin: () => ({
    kind: 'difference',
    message: 'Flink 2.2.0 fails to plan a subquery that reads the outer row where there is a temporal join below.',
    fix: 'On a cluster, write the subquery as a join, or as IN with no such reference.',
  }),
  temporalJoinWithoutLeftTime: (column: string) => ({
    kind: 'rejected',
    flink: validationException(
      "Temporal table join currently only supports 'FOR SYSTEM_TIME AS OF' left table's time attribute field",
    ),
    message: `FOR SYSTEM_TIME AS OF needs a time attribute of the left table, and \`${column}\` is not one.`,
    fix: `Add \`WATERMARK FOR ${column} AS ${column}\` to the left table.`,
  }),
  temporalJoinByProctime: () => ({
    kind: 'rejected',
    flink: tableException('Processing-time temporal join is not supported yet.'),
    message: 'A join as of processing time looks rows up in a server, and a file or a view is not one.',
    fix: "Name the left table's WATERMARK column after FOR SYSTEM_TIME AS OF.",
  }),
  temporalJoinWithoutRightTime: () => ({
    kind: 'rejected',
    flink: validationException(
      'Event-Time Temporal Table Join requires both primary key and row time attribute in versioned table, but no row time attribute can be found.',
    ),
    message: 'The versioned side has no time attribute to tell its versions apart.',
    fix: 'Give its table a WATERMARK and, if it is a view, select that column.',
  }),
  temporalJoinTimeTypesDiffer: (left: string, right: string) => ({
    kind: 'rejected',
    flink: validationException(
      `Event-Time Temporal Table Join requires same rowtime type in left table and versioned table, but the rowtime types are ${left}(3) *ROWTIME* and ${right}(3) *ROWTIME*.`,
    ),
    message: `The left side's time is a ${left}, but the versioned side's is a ${right}.`,
    fix: 'Declare both time columns with one type.',
  }),
  temporalJoinWithoutKey: () => ({
    kind: 'rejected',
    flink: validationException(
      'Temporal Table Join requires primary key in versioned table, but no primary key can be found. The physical plan is:',
    ),
    message: 'The right side has no key, so its rows are not versions of anything.',
    fix: "Join a view that keeps each key's last row, or give the table a `PRIMARY KEY (...) NOT ENFORCED`. Join on that key.",
  }),
  temporalJoinWithoutEquality: () => ({
    kind: 'rejected',
    flink: validationException('Currently the join key in Temporal Table Join can not be empty.'),
    message: 'Versions are found by their key, and ON has no equality between the two sides.',
    fix: "Equate a column of the left table with the versioned side's key.",
  }),
  temporalKeyNotJoined: (key: readonly string[], equalities: readonly string[]) => ({
    kind: 'rejected',
    flink: validationException(
      `Temporal table's primary key [${key.join()}] must be included in the equivalence condition of temporal join, but current temporal join condition is [${equalities.join()}].`,
    ),
    message: `Versions are found by their key (${key.join(', ')}), and ON does not equate all of it.`,
    fix: 'Add an equality for each key column to ON.',
  }),
  inputsRace: (construct: string) => ({
    kind: 'hint',
    message: `On a cluster the inputs of this ${construct} race, so its changelog can vary from run to run. flinklet always reads them in one order.`,
    fix: 'Compare the final table, not the log.',
  }),
});
