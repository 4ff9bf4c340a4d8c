import { type CellPrinter, cellPrinters } from '../client/cells.js';
import { FoldedTable } from '../client/fold.js';
import { onlyInserts, type PhysicalNode, type Plan } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import type { Column } from '../sql/types.js';
import { noCounts, type OpCounts, type Row, type RowKind } from '../sql/values.js';

/**
 * How much of a changelog is the same on every cluster: its rows in their order, its rows in any order, or only its
 * final table, because two inputs race.
 */
export type Repeatable = 'sequence' | 'rows' | 'table';

/** All that a statement emitted. */
export class Changelog {
  readonly kinds: RowKind[] = [];
  readonly rows: Row[] = [];
  readonly columns: readonly Column[];
  readonly repeatable: Repeatable;
  private readonly printers: readonly CellPrinter[];

  constructor({ columns, root }: Plan, timeZone: string) {
    this.columns = columns;
    this.repeatable = repeatableIn(root.kind === 'sink' ? root.input : root);
    this.printers = cellPrinters(columns, timeZone);
  }

  add(kind: RowKind, row: Row): void {
    this.kinds.push(kind);
    this.rows.push(row);
  }

  /** As a result table prints them. */
  cellsOf(row: Row): string[] {
    return row.map((value, i) => this.printers[i](value));
  }

  opCounts(): OpCounts {
    const counts = noCounts();
    for (const kind of this.kinds) counts[kind]++;
    return counts;
  }

  finalTable(): string[][] {
    const table = new FoldedTable();
    for (let i = 0; i < this.rows.length; i++) table.row(this.kinds[i], this.rows[i]);
    return table.rows.map((row) => this.cellsOf(row));
  }
}

function repeatableIn(root: PhysicalNode): Repeatable {
  if (onlyInserts(root)) return 'rows';
  return nodesOf(root).some((node) => 'left' in node || node.kind === 'union') ? 'table' : 'sequence';
}
