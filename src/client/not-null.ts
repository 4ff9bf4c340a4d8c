import { physicalColumns } from '../catalog/table.js';
import { fail } from '../diagnostics/diagnostic.js';
import { running } from '../diagnostics/running.js';
import type { Plan } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import type { RowConsumer } from '../runtime/job.js';

/** Flink checks NOT NULL only where rows leave a job: at a sink, and in a query's result. */
export function enforcingNotNull(plan: Plan, consumer: RowConsumer, enforcer: 'ERROR' | 'DROP'): RowConsumer {
  const { root } = plan;
  const table = root.kind === 'sink' ? root.table : undefined;
  const columns = table ? physicalColumns(table) : trustsAFile(plan) ? plan.columns : [];
  const required = [...columns.keys()].filter((index) => !columns[index].type.nullable);
  if (required.length === 0) return consumer;
  return {
    row(kind, row): void {
      for (const index of required) {
        if (row[index] !== null) continue;
        if (enforcer === 'DROP') return;
        fail(running.nullIntoNotNull(table && root.range, columns[index].name, table?.name));
      }
      consumer.row(kind, row);
    },
    drain: () => consumer.drain?.(),
  };
}

/** A result breaks its own types only when a file holds NULL in a column that is declared NOT NULL. */
function trustsAFile(plan: Plan): boolean {
  return nodesOf(plan.root).some((node) => node.kind === 'scan' && node.columns.some(({ type }) => !type.nullable));
}
