import type { Join } from '../../planner/physical.js';
import { conjuncts, type Expr, isCall } from '../../sql/expression.js';
import { type ColumnIndex, isText, sameType } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import { HashedRows, type Held, type RowStore } from './row-store.js';

export type NullAwareKey = Record<'left' | 'right', ColumnIndex>;

/** Finds the condition that NOT IN becomes, `a = b OR a IS NULL OR b IS NULL`, which is no key but can be hashed too. */
export function nullAwareKey(node: Join): NullAwareKey | undefined {
  const leftWidth = node.left.columns.length;
  for (const term of conjuncts(node.residual)) {
    const alternatives = alternativesOf(term);
    const equality = alternatives.find((alternative) => isCall(alternative, '='));
    if (equality?.kind !== 'call') continue;
    const [a, b] = equality.args;
    if (a.kind !== 'column' || b.kind !== 'column') continue;
    const [left, right] = [Math.min(a.index, b.index), Math.max(a.index, b.index)];
    const testsForNull = (test: Expr): boolean =>
      isCall(test, 'IS NULL') && test.args.every((arg) => arg.kind === 'column' && [left, right].includes(arg.index));
    const comparable = sameType(a.type, b.type) || (isText(a.type) && isText(b.type));
    const others = alternatives.filter((alternative) => alternative !== equality);
    if (comparable && left < leftWidth && right >= leftWidth && others.every(testsForNull)) {
      return { left, right: right - leftWidth };
    }
  }
  return undefined;
}

function alternativesOf(expr: Expr): readonly Expr[] {
  return isCall(expr, 'OR') ? expr.args.flatMap(alternativesOf) : [expr];
}

/** Rows by key, and then by a column in which NULL matches everything. */
export class NullAwareRows implements RowStore {
  size = 0;
  private readonly byKey = new Map<Key, HashedRows>();

  constructor(
    private readonly identity: readonly ColumnIndex[],
    private readonly column: ColumnIndex,
    private readonly probeColumn: ColumnIndex,
  ) {}

  add(key: Key, row: Row): Held {
    const rows = this.byKey.get(key) ?? new HashedRows(this.identity);
    this.byKey.set(key, rows);
    this.size++;
    return rows.add(row[this.column], row);
  }

  remove(key: Key, row: Row): Held | undefined {
    const rows = this.byKey.get(key);
    const held = rows?.remove(row[this.column], row);
    if (held) this.size--;
    if (rows?.size === 0) this.byKey.delete(key);
    return held;
  }

  *candidates(key: Key, probe: Row): Iterable<Held> {
    const rows = this.byKey.get(key);
    const value = probe[this.probeColumn];
    if (!rows) return;
    if (value === null) return yield* rows.all();
    yield* rows.candidates(null);
    yield* rows.candidates(value);
  }

  *all(): Iterable<Held> {
    for (const rows of this.byKey.values()) yield* rows.all();
  }
}
