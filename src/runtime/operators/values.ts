import type { Values } from '../../planner/physical.js';
import type { RowBatch } from '../job.js';

export async function* values(node: Values): AsyncIterable<RowBatch> {
  yield { rows: node.rows.map((row) => row.map((cell) => cell.value)), placeOf: () => undefined };
}
