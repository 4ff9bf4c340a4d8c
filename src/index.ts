// The library's public face. docs/library.md shows it in use.
export { type LineAndColumn, positionOf, type SourceFile, type SourceRange, textOf } from '../grammar/source.js';
export { FoldedTable, fold } from './client/fold.js';
export { splitScript } from './client/parse.js';
export type { InsertResult, QueryResult, StatementResult } from './client/result.js';
export { type Outcome, PROMPT, runInitScript, runScript, runStatement, type ScriptOptions } from './client/script.js';
export { Session, type SessionOptions } from './client/session.js';
export { memoryFiles, memoryHost } from './connectors/memory-files.js';
export { type Diagnostic, type DiagnosticKind, type Place, type Report, SqlError } from './diagnostics/diagnostic.js';
export { diagnosticOf } from './diagnostics/failure.js';
export { describePlace, renderDiagnostic } from './diagnostics/render.js';
export type { Files, Host, PendingFile } from './host.js';
export type { Plan } from './planner/physical.js';
export type { JobOptions, RowConsumer } from './runtime/job.js';
export type { Observer } from './runtime/observer.js';
export { formatter } from './sql/format.js';
export type { Column, SqlType } from './sql/types.js';
export type { Row, RowKind, Value } from './sql/values.js';
