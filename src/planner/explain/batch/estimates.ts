// How many rows Flink expects from each node.

import { type Expr, isCall, operandsOf } from '../../../sql/expression.js';
import type { ColumnIndex } from '../../../sql/types.js';
import { bySide } from '../../join-condition.js';
import { isUniqueOn } from '../../metadata/keys.js';
import { roughSelectivity, selectivity } from '../../metadata/selectivity.js';
import { windowsOfRow } from '../../metadata/windows.js';
import type { Calc, PhysicalNode, Rank, TwoInputs, WindowAggregate } from '../../physical.js';
import { keysOfSide } from '../labels/joins.js';
import { realKeys } from './determined-keys.js';
import { type Expand, isExpand } from './distinct-calls.js';
import type { RowCounts } from './file-sizes.js';
import { storedSize } from './row-sizes.js';

const UNKNOWN_TABLE_ROWS = 1e8;

export class Estimates {
  private readonly known = new Map<PhysicalNode, number>();

  private earlier?: Estimates;

  /** Flink's estimates for a logical plan differ a little from those for the physical one. */
  constructor(
    private readonly tables: RowCounts,
    private readonly isLogical = false,
  ) {}

  /** The bytes of a join's input, which settle the build side before any physical plan exists. */
  expectedSize(node: PhysicalNode): number {
    this.earlier ??= new Estimates(this.tables, true);
    return this.earlier.rows(node) * storedSize(node);
  }

  rows(node: PhysicalNode): number {
    const rows = this.known.get(node) ?? Math.max(1, this.count(node));
    this.known.set(node, rows);
    return rows;
  }

  /** The rows that a Rank keeps of `rows` rows of its input. */
  ranked({ input, partitionBy, start, end }: Rank, rows: number): number {
    const places = Math.max(1, end - start + 1);
    if (!partitionBy.length) return places;
    const partitions = this.distinct(input, partitionBy);
    return Math.max(1, partitions === undefined ? rows / 10 : Math.min(partitions * places, rows));
  }

  /** The rows that a legacy window aggregate makes of so many groups, found in so many rows. */
  windowed({ windowing: { shape } }: WindowAggregate, groups: number, rows: number): number {
    return shape.kind === 'HOP' && shape.size > shape.slide ? 4 * groups : Math.min(2 * groups, rows);
  }

  groups(input: PhysicalNode, keys: readonly ColumnIndex[]): number {
    if (!keys.length) return 1;
    const rows = this.rows(input);
    // In a physical plan Flink counts the columns up to the last key, not the keys.
    const width = this.isLogical ? keys.length : Math.max(...keys) + 1;
    return Math.max(1, Math.min(rows, this.distinct(input, keys) ?? rows * (1 - Math.exp(-0.1 * width))));
  }

  private count(node: PhysicalNode): number {
    switch (node.kind) {
      case 'scan':
        return Math.min(this.tables.get(node.table) ?? UNKNOWN_TABLE_ROWS, node.pushed?.limit ?? Infinity);
      case 'values':
        return node.rows.length;
      case 'calc':
        return this.rows(node.input) * selectivity(node.condition);
      case 'limit':
        return Math.min(this.rows(node.input) - node.offset, node.fetch ?? Infinity);
      case 'rank':
        return this.ranked(
          node,
          this.isLogical ? this.rows(node.input) : this.ranked({ ...node, start: 1 }, this.rows(node.input)),
        );
      case 'groupAggregate':
        return this.groups(node.input, realKeys(node));
      case 'windowAggregate':
        return this.windowed(node, this.groups(node.input, node.groupBy), this.rows(node.input));
      case 'windowTableFunction':
        return this.rows(node.input) * (this.isLogical ? 1 : windowsOfRow(node.windowing.shape));
      case 'union':
        return node.inputs.reduce((sum, input) => sum + this.rows(input), 0);
      default:
        return 'left' in node ? this.joined(node) : this.rows(node.input);
    }
  }

  private joined(join: TwoInputs): number {
    const [left, right] = [this.rows(join.left), this.rows(join.right)];
    const leftKeys = this.distinct(join.left, keysOfSide(join, 'left'));
    const rightKeys = this.distinct(join.right, keysOfSide(join, 'right'));
    if (join.type === 'semi' || join.type === 'anti') {
      const found = leftKeys && rightKeys ? Math.min(1, rightKeys / leftKeys) : 1;
      const matched = found * roughSelectivity(join.residual);
      return left * (join.type === 'semi' ? matched : 1 - matched || 0.1);
    }
    if (!join.keys.length) return left * right * selectivity(join.condition);
    const inner =
      leftKeys && rightKeys
        ? ((left * right) / Math.max(leftKeys, rightKeys)) * selectivity(join.residual)
        : (left + right) * selectivity(join.condition);
    const padded = (side: 'left' | 'right', rows: number): number =>
      join.type === side || join.type === 'full' ? Math.max(0, rows - inner) : 0;
    return inner + padded('left', left) + padded('right', right);
  }

  /** How many different values the columns hold. Flink can tell only for primary keys and some expressions. */
  private distinct(node: PhysicalNode, columns: readonly ColumnIndex[]): number | undefined {
    if (!columns.length) return 1;
    const through = (input: PhysicalNode, read: readonly (ColumnIndex | undefined)[]): number | undefined => {
      const passed = read.filter((column) => column !== undefined).filter((column) => column < input.columns.length);
      const count = passed.length === read.length ? this.distinct(input, passed) : undefined;
      return count && Math.min(count, this.rows(node));
    };
    switch (node.kind) {
      case 'scan':
        return isUniqueOn(node, columns) ? this.rows(node) : undefined;
      case 'values':
        return drawn(this.rows(node) / 2, this.rows(node) / 2);
      case 'calc':
        return this.distinctComputed(node, columns);
      case 'groupAggregate': {
        const counted = columns.filter((column) => node.calls[column - node.groupBy.length]?.name === 'COUNT');
        const keys = columns.filter((column) => !counted.includes(column)).map((column) => node.groupBy[column]);
        const count = through(node.input, keys);
        const rows = this.rows(node.input);
        return count && Math.min(count * Math.sqrt(2 * rows) ** counted.length, rows);
      }
      case 'join': {
        const sides = bySide(node, columns);
        const [left, right] = [this.distinct(node.left, sides.left), this.distinct(node.right, sides.right)];
        return left && right && drawn(left * right, this.rows(node));
      }
      case 'union':
        return isExpand(node) ? this.distinctCopies(node, columns) : undefined;
      case 'limit':
      case 'sort':
      case 'rank':
      case 'overAggregate':
        return through(node.input, columns);
      default:
        return undefined;
    }
  }

  private distinctCopies({ inputs }: Expand, columns: readonly ColumnIndex[]): number | undefined {
    const counts = inputs.map((copy) => this.distinct(copy, columns) ?? Number.NaN);
    return counts.reduce((sum, count) => sum + count) || undefined;
  }

  private distinctComputed(calc: Calc, columns: readonly ColumnIndex[]): number | undefined {
    const rows = this.rows(calc);
    const valuesOf = (expr: Expr): number | undefined => {
      if (expr.kind === 'constant') return 1;
      if (expr.kind === 'column') return this.distinct(calc.input, [expr.index]);
      const operands = operandsOf(expr);
      const isSum = isCall(expr, '+') || isCall(expr, '-');
      const isProduct = isCall(expr, '*') || isCall(expr, '/');
      if (operands.length !== 1 && !isSum && !isProduct) return drawn(rows / 10, rows);
      const counts = operands.map(valuesOf).filter((count) => count !== undefined);
      if (counts.length < operands.length) return undefined;
      return drawn(isProduct ? counts[0] * counts[1] : Math.max(...counts), rows);
    };
    const exprs = columns.map((column) => calc.exprs[column]);
    const copied = exprs.flatMap((expr) => (expr.kind === 'column' ? [expr.index] : []));
    const computed = exprs.filter((expr) => expr.kind !== 'column');
    let count = this.distinct(calc.input, copied);
    if (!computed.length) return count && Math.min(count, rows);
    for (const expr of computed) count = count && count * (valuesOf(expr) ?? 0);
    return count ? drawn(count, rows) : undefined;
  }
}

/** The different values expected among `draws` draws from `domain` values. */
function drawn(domain: number, draws: number): number {
  const missed = domain < 1 ? Math.exp(-draws / domain) : Math.exp(draws * Math.log1p(-1 / domain));
  return Math.min(domain * (1 - missed), draws);
}
