// Joins a plan to its connectors and runs it.

import type { Settings } from '../catalog/settings.js';
import { qualifiedName } from '../catalog/table.js';
import type { TableWriter } from '../connectors/connector.js';
import { acceptsOverwrite, isBounded, openSink, openSource } from '../connectors/index.js';
import { client } from '../diagnostics/client.js';
import { fail, type Report } from '../diagnostics/diagnostic.js';
import type { Host } from '../host.js';
import type { PlanningContext } from '../planner/context.js';
import type { LogicalNode, Sink } from '../planner/logical.js';
import type { Plan } from '../planner/physical.js';
import { createPlan } from '../planner/plan.js';
import { nodesOf } from '../planner/tree.js';
import type { JobOptions, RowConsumer } from '../runtime/job.js';
import { runPlan } from '../runtime/run.js';
import { enforcingNotNull } from './not-null.js';
import type { InsertResult, QueryResult } from './result.js';

export interface JobContext {
  readonly host: Host;
  /** As they were when the statement was planned. */
  readonly settings: Settings;
  readonly report: Report;
}

export function planFor(logical: LogicalNode, context: PlanningContext, consumer: 'explain' | 'client'): Plan {
  if (logical.kind === 'sink' && logical.overwrite) checkOverwrite(logical, context);
  const plan = createPlan(logical, context, consumer);
  for (const node of plan.mode === 'batch' ? nodesOf(plan.root) : []) {
    if (node.kind !== 'scan' || isBounded(node.table)) continue;
    fail(client.unboundedInBatch(node.range, node.table.name, qualifiedName(node.table.name)));
  }
  return plan;
}

function checkOverwrite({ table, range }: Sink, { mode }: PlanningContext): void {
  if (!acceptsOverwrite(table)) fail(client.cannotOverwrite(range, table.name, qualifiedName(table.name)));
  if (mode === 'streaming') fail(client.overwriteInStreaming(range));
}

export function queryResult(plan: Plan, context: JobContext): QueryResult {
  return { kind: 'query', plan, run: (consumer, options) => run(plan, consumer, context, options) };
}

/**
 * Nothing is published until every plan has run, so each reads the files as they were before the statement. Nothing is
 * committed until all is published, so a failure undoes every insert.
 */
export function insertResult(plans: readonly Plan[], context: JobContext): InsertResult {
  return {
    kind: 'insert',
    plans,
    async run(options): Promise<void> {
      const writers: TableWriter[] = [];
      try {
        for (const plan of plans) {
          if (plan.root.kind !== 'sink') throw new Error('An insert has no sink.');
          const writer = await openSink(plan.root, context);
          writers.push(writer);
          await run(plan, writer, context, options);
          await writer.drain();
        }
        options?.signal?.throwIfAborted();
        for (const { file } of writers) await file?.publish();
      } catch (error) {
        await Promise.allSettled(writers.reverse().map(({ file }) => file?.discard()));
        throw error;
      }
      await Promise.all(writers.map(({ file }) => file?.commit()));
    },
  };
}

function run(plan: Plan, consumer: RowConsumer, context: JobContext, options: JobOptions = {}): Promise<void> {
  const { host, settings, report } = context;
  const { signal, observer, onProgress } = options;
  return runPlan(plan, enforcingNotNull(plan, consumer, settings.get('table.exec.sink.not-null-enforcer')), {
    signal,
    observer,
    onProgress,
    host,
    timeZone: settings.timeZone,
    report,
    open: (scan) => openSource(scan, context),
    isEndless: (scan) => !isBounded(scan.table),
  });
}
