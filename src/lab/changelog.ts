import { NULL_CELL } from '../client/cells.js';
import { FoldedTable } from '../client/fold.js';
import type { PhysicalNode, Plan } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import { formatter } from '../sql/format.js';
import type { Column } from '../sql/types.js';
import type { Row, RowKind } from '../sql/values.js';

export type OpCounts = Record<RowKind, number>;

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
  private readonly formatters: readonly ReturnType<typeof formatter>[];

  constructor({ columns, root }: Plan, timeZone: string) {
    this.columns = columns;
    this.repeatable = repeatableIn(root.kind === 'sink' ? root.input : root);
    this.formatters = columns.map(({ type }) => formatter(type, timeZone));
  }

  add(kind: RowKind, row: Row): void {
    this.kinds.push(kind);
    this.rows.push(row);
  }

  /** As a result table prints them. */
  cellsOf(row: Row): string[] {
    return row.map((value, i) => (value === null ? NULL_CELL : this.formatters[i](value)));
  }

  opCounts(): OpCounts {
    const counts = { '+I': 0, '-U': 0, '+U': 0, '-D': 0 };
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
  const { updateAfter, deletes } = root.changelog;
  if (!updateAfter && !deletes) return 'rows';
  return nodesOf(root).some((node) => 'left' in node || node.kind === 'union') ? 'table' : 'sequence';
}
