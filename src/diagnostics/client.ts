import { catalogue } from './diagnostic.js';
import { validationException } from './flink-errors.js';

const GATEWAY_EXCEPTION = 'org.apache.flink.table.gateway.service.utils.SqlExecutionException';

export const client = catalogue({
  badSetting: (key: string, value: string, expected: string, flink: string) => ({
    kind: 'rejected',
    message: `'${value}' is not a value of '${key}'.`,
    fix: `Use ${expected}.`,
    flink,
  }),
  settingWillFail: (key: string, value: string, expected: string) => ({
    kind: 'hint',
    message: `'${value}' is not a value of '${key}', so the first statement that needs it will fail.`,
    fix: `Use ${expected}.`,
  }),
  misspeltSetting: (key: string, meant: string) => ({
    kind: 'hint',
    message: `There is no setting '${key}', so this has no effect.`,
    fix: `Did you mean '${meant}'?`,
  }),
  settingNotHonoured: (key: string, effect: string) => ({
    kind: 'difference',
    message: `flinklet ignores '${key}'. On a cluster, ${effect}.`,
  }),
  unquotedReset: (key: string) => ({
    kind: 'difference',
    message: `flinklet resets '${key}', but Flink 2.2.0 resets nothing when the key has no quotes.`,
    fix: `Write RESET '${key}';`,
  }),
  resultModeInScript: (mode: string) => ({
    kind: 'difference',
    message: `Flink's client has the '${mode}' result mode only in its shell, and refuses this query in a script.`,
    fix: "SET 'sql-client.execution.result-mode' = 'tableau';",
  }),
  notAnInitStatement: (statement: string) => ({
    kind: 'rejected',
    message: 'An initialization file may only define things: CREATE, DROP, USE, SET and RESET.',
    fix: 'Move this statement to the script that -f names.',
    flink: `java.lang.UnsupportedOperationException: Unsupported statement for configuring session:${statement}`,
  }),
  notAnInsert: () => ({
    kind: 'rejected',
    message: 'A statement set is open, and it holds only INSERT statements.',
    fix: 'Close it with END; before this statement.',
    flink: `${GATEWAY_EXCEPTION}: Only 'INSERT/CREATE TABLE AS' statement is allowed in Statement Set or use 'END' statement to submit Statement Set.`,
  }),
  endWithoutStatementSet: () => ({
    kind: 'rejected',
    message: 'END closes a statement set, and none is open.',
    fix: 'Put BEGIN STATEMENT SET; before the INSERT statements, or remove this.',
    flink: `${GATEWAY_EXCEPTION}: No Statement Set to submit. 'END' statement should be used after 'BEGIN STATEMENT SET'.`,
  }),
  statementSetNeverEnded: () => ({
    kind: 'hint',
    message: 'This statement set is never closed, so its INSERT statements did not run.',
    fix: 'Add END; after the last INSERT.',
  }),
  unboundedInBatch: (table: string, qualified: string) => ({
    kind: 'rejected',
    message: `Table \`${table}\` never ends, and batch mode needs all its input.`,
    fix: "Add 'number-of-rows' to its options, or SET 'execution.runtime-mode' = 'streaming';",
    flink: validationException(
      `Querying an unbounded table '${qualified}' in batch mode is not allowed. The table source is unbounded.`,
    ),
  }),
  cannotOverwrite: (table: string, qualified: string) => ({
    kind: 'rejected',
    message: `Table \`${table}\` keeps no files, so there is nothing to overwrite.`,
    fix: 'Use INSERT INTO.',
    flink: validationException(
      `INSERT OVERWRITE requires that the underlying DynamicTableSink of table '${qualified}' implements the SupportsOverwrite interface.`,
    ),
  }),
  overwriteInStreaming: () => ({
    kind: 'rejected',
    message: 'INSERT OVERWRITE works only in batch mode.',
    fix: "SET 'execution.runtime-mode' = 'batch'; first, or use INSERT INTO.",
    flink: 'java.lang.IllegalStateException: Streaming mode not support overwrite.',
  }),
  internalError: (detail: string) => ({
    kind: 'unsupported',
    message: `flinklet hit a fault of its own: ${detail}`,
    fix: 'Your SQL may well be right. Please report this, with the statement and its CREATE TABLE.',
  }),
});
