import type { Limit } from '../../planner/physical.js';
import type { Row, RowKind } from '../../sql/values.js';
import { onRows, onRowsThenEnd } from '../changelog.js';
import { Heap, type HeapItem } from '../heap.js';
import type { Operator, OperatorContext } from '../operator.js';
import { type RowComparator, rowComparator } from '../ordering.js';
import { rank } from './rank.js';
import { outside } from './top-n/reasons.js';

/** In streaming mode it is a Top-N with one partition and no rank number, unless counting the rows is enough. */
export function limit(node: Limit, context: OperatorContext): Operator {
  const start = node.offset + 1;
  const end = node.offset + (node.fetch ?? Infinity);
  const isBatch = context.mode === 'batch';
  const isOrdered = node.orderBy.length > 0;
  if (!isOrdered && (isBatch || node.strategy.kind === 'appendFast')) return countRows(start, end, context);
  if (isBatch) return finalBestRows(node, end, context);
  return rank(
    { ...node, kind: 'rank', rankFunction: 'ROW_NUMBER', partitionBy: [], start, end, outputsRank: false },
    context,
  );
}

function countRows(start: number, end: number, { output, note, satisfied }: OperatorContext): Operator {
  let count = 0;
  return {
    inputs: onRows(output, (kind, row) => {
      count++;
      if (count < start) note?.('dropped: within the OFFSET');
      else if (count > end) note?.('dropped: past the LIMIT');
      else output.row(kind, row);
      if (count === Math.max(end, 1)) satisfied();
    }),
  };
}

/** Flink passes the rows through two heaps, one on each side of its Exchange. Doing the same breaks ties its way. */
function finalBestRows({ orderBy, columns, offset }: Limit, end: number, { output, note }: OperatorContext): Operator {
  const compare = rowComparator(orderBy, columns);
  const local = new BestRows(end, compare);

  function hold(_: RowKind, row: Row): void {
    const isKept = local.offer(row);
    note?.(isKept ? 'waits for the end of input' : `dropped: ${outside(end)}`);
  }
  function emitAll(): void {
    const merged = new BestRows(end, compare);
    for (const row of local.rows()) merged.offer(row);
    for (const row of merged.rows().sort(compare).slice(offset)) output.row('+I', row);
  }
  return {
    inputs: onRowsThenEnd(output, hold, emitAll),
    inspect: (limit) => ({ columns, rows: local.rows(limit), total: local.size }),
  };
}

class BestRows {
  private readonly worstFirst: Heap<HeapItem & { readonly row: Row }>;

  constructor(
    private readonly capacity: number,
    private readonly compare: RowComparator,
  ) {
    this.worstFirst = new Heap((a, b) => compare(a.row, b.row) > 0);
  }

  get size(): number {
    return this.worstFirst.items.length;
  }

  /** Whether the row is kept. */
  offer(row: Row): boolean {
    if (this.size >= this.capacity) {
      const [worst] = this.worstFirst.items;
      if (!worst || this.compare(row, worst.row) >= 0) return false;
      this.worstFirst.remove(worst);
    }
    this.worstFirst.add({ row, slot: 0 });
    return true;
  }

  /** In the heap's own order. */
  rows(limit?: number): Row[] {
    return this.worstFirst.items.slice(0, limit).map((item) => item.row);
  }
}
