import type { Rank } from '../../../planner/physical.js';
import type { Row, RowKind } from '../../../sql/values.js';
import { onRowsThenEnd } from '../../changelog.js';
import type { Operator, OperatorContext } from '../../operator.js';
import { ascendingBy } from '../../ordering.js';
import { Partitions, type Ranked } from './partitions.js';
import { outside } from './reasons.js';

/** Batch RANK: emits the final ranking, its partitions in order. Equal rows share a rank, so more than N may stay. */
export function finalRanks(node: Rank, { output, note }: OperatorContext): Operator {
  const { start, end } = node;
  const partitions = new Partitions(node);
  const { compare } = partitions;

  function isOutside(ranked: Ranked, row: Row): boolean {
    const last = ranked.at(end - 1);
    return last ? compare(row, last.row) > 0 : end < 1;
  }

  function hold(_: RowKind, row: Row): void {
    const ranked = partitions.of(row);
    if (isOutside(ranked, row)) note?.(`dropped: ${outside(end)}`);
    else {
      note?.('waits for the end of input');
      ranked.insert(partitions.entryFor(row));
      trim(ranked);
    }
  }

  function trim(ranked: Ranked): void {
    while (ranked.size > end) {
      const worst = ranked.at(ranked.size - 1);
      if (worst && !isOutside(ranked, worst.row)) return;
      ranked.removeAt(ranked.size - 1);
    }
  }

  function emitPartition(rows: readonly Row[]): void {
    let rank = 0;
    rows.forEach((row, position) => {
      if (position === 0 || compare(rows[position - 1], row) !== 0) rank = position + 1;
      if (rank >= start) output.row('+I', node.outputsRank ? [...row, rank] : row);
    });
  }

  function emitAll(): void {
    const byKey = ascendingBy(node.partitionBy, node.input.columns);
    const all = partitions
      .all()
      .filter((ranked) => ranked.size > 0)
      .map((ranked) => ranked.slice().map((entry) => entry.row));
    for (const rows of all.sort((a, b) => byKey(a[0], b[0]))) emitPartition(rows);
  }
  return { inputs: onRowsThenEnd(output, hold, emitAll), inspect: (limit) => partitions.view(limit) };
}
