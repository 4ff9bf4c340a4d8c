// Flink plans a batch job from the number of rows that it expects in each file table.

import type { Table } from '../../../catalog/table.js';
import { optionText } from '../../../connectors/options.js';
import type { Files } from '../../../host.js';
import type { Plan } from '../../physical.js';
import { nodesOf } from '../../tree.js';

/** A table that is absent has no estimate. */
export type RowCounts = ReadonlyMap<Table, number>;

const SAMPLED_LINES = 100;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Only CSV files give an estimate: their size over the average length of their first lines. */
export async function estimateRowCounts(plans: readonly Plan[], files: Files): Promise<RowCounts> {
  const nodes = plans.flatMap((plan) => (plan.mode === 'batch' ? nodesOf(plan.root) : []));
  const counts = new Map<Table, number>();
  for (const table of new Set(nodes.flatMap((node) => (node.kind === 'scan' ? [node.table] : [])))) {
    const path = optionText(table, 'path');
    if (path === undefined || optionText(table, 'format') !== 'csv') continue;
    const count = await estimateLines((await files.list(path)) ?? [], files);
    if (count) counts.set(table, count);
  }
  return counts;
}

async function estimateLines(names: readonly string[], files: Files): Promise<number> {
  let [size, sampledSize, sampledLines] = [0, 0, 0];
  for (const name of names) {
    let lineLength = 0;
    const endLine = (): void => {
      sampledSize += lineLength + 1;
      sampledLines++;
      lineLength = 0;
    };
    for await (const chunk of files.read(name)) {
      size += chunk.length;
      for (let at = 0; at < chunk.length && sampledLines < SAMPLED_LINES; at++) {
        if (chunk[at] === LINE_FEED) endLine();
        else if (chunk[at] !== CARRIAGE_RETURN) lineLength++;
      }
    }
    if (lineLength) endLine();
  }
  return sampledLines && Math.floor((size * sampledLines) / sampledSize);
}
