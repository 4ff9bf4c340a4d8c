// Lifts out of a subquery the conditions that read the enclosing row, so that they can become a join's.
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import {
  allOf,
  columnRef,
  columnsRead,
  conjuncts,
  contains,
  type Expr,
  isCall,
  moveColumns,
  predicate,
  rewrite,
  type SubqueryRef,
} from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Aggregate, Join, LogicalNode, Subquery } from '../logical.js';
import {
  ascending,
  filterIfNeeded,
  indexesOf,
  keepColumns,
  namesOf,
  positionsIn,
  project,
  withDerivedColumns,
} from '../nodes.js';
import { columnsOfCalls, moveCalls } from '../terms.js';
import { nodesOf } from '../tree.js';

/** `plan` emits the columns that it did before, then those that only `terms` read. */
export interface Decorrelated {
  readonly plan: LogicalNode;
  /** Over `plan` and the enclosing row. */
  readonly terms: readonly Expr[];
  readonly correlation?: string;
}

/** Keeps the subquery's first `needed` columns, and those that its terms read. */
export function decorrelate({ plan, correlation }: Subquery, ref: SubqueryRef, needed: number): Decorrelated {
  if (!correlation) return { plan, terms: [] };
  const lifted = new Lifter(correlation, ref).lift(plan);
  if (lifted.terms.length === 0) return lifted;
  const kept = ascending([...indexesOf(plan.columns).slice(0, needed), ...columnsRead(lifted.terms)]);
  return { plan: keepColumns(lifted.plan, kept), terms: moved(lifted.terms, positionsIn(kept)), correlation };
}

/** The terms as the condition of a join whose left input, `width` columns wide, starts with the enclosing row. */
export function joinTerms({ terms, correlation }: Decorrelated, width: number): Expr[] {
  return terms.map((term) =>
    rewrite(term, (part) => {
      if (part.kind === 'column') return { ...part, index: part.index + width };
      if (part.kind !== 'outer' || part.correlation !== correlation) return undefined;
      return { kind: 'column', index: part.index, type: part.type, range: part.range };
    }),
  );
}

/** The columns that the terms equate with the enclosing row. Only under such terms does a group match a row as a whole. */
export function equatedColumns(terms: readonly Expr[], ref: SubqueryRef): ColumnIndex[] {
  const isKey = (column: Expr, other: Expr): boolean => column.kind === 'column' && columnsRead([other]).length === 0;
  for (const term of terms) {
    const isEquality = isCall(term, '=') && (isKey(term.args[0], term.args[1]) || isKey(term.args[1], term.args[0]));
    if (!isEquality && columnsRead([term]).length > 0) refuse(term.range ? term : ref, 'by anything but = on a column');
  }
  return ascending(columnsRead(terms));
}

/** Groups by the equated columns as well, which follow its own keys. */
export function groupedByTerms(
  node: Aggregate,
  input: Decorrelated,
  ref: SubqueryRef,
): Decorrelated & { plan: Aggregate } {
  const equated = equatedColumns(input.terms, ref);
  const keys = [...new Set([...node.groupBy, ...equated])];
  const read = [...new Set([...keys, ...columnsOfCalls(node.calls)])];
  const position = positionsIn(read);
  const comparable = equated
    .map((index) => columnRef(input.plan.columns, index))
    .filter((key) => key.type.nullable)
    .map((key) => predicate('IS NOT NULL', [key]));
  const plan = withDerivedColumns({
    ...node,
    input: keepColumns(filterIfNeeded(input.plan, comparable), read),
    groupBy: indexesOf(keys),
    calls: moveCalls(node.calls, position),
  });
  return { ...input, plan, terms: moved(input.terms.map(outerSideFirst), position) };
}

function outerSideFirst(term: Expr): Expr {
  return isCall(term, '=') && term.args[0].kind === 'column' ? { ...term, args: term.args.toReversed() } : term;
}

/** Moves the plan's `own` columns to its front. */
function ownFirst({ plan, terms }: Decorrelated, own: readonly ColumnIndex[]): Decorrelated {
  const order = [...new Set([...own, ...indexesOf(plan.columns)])];
  return { plan: keepColumns(plan, order), terms: moved(terms, positionsIn(order)) };
}

function moved(terms: readonly Expr[], to: (index: ColumnIndex) => ColumnIndex): Expr[] {
  return terms.map((term) => moveColumns(term, to));
}

function refuse(at: Expr, how: string): never {
  return fail(
    general.notSupported(at.range, `This subquery, which reads the enclosing row ${how},`, 'Rewrite it as a join.'),
  );
}

class Lifter {
  constructor(
    private readonly correlation: string,
    private readonly ref: SubqueryRef,
  ) {}

  lift(node: LogicalNode): Decorrelated {
    if (!this.isCorrelated(node)) return { plan: node, terms: [] };
    switch (node.kind) {
      case 'filter': {
        const { plan, terms } = this.lift(node.input);
        const { inner, outer } = this.split(node.condition);
        return { plan: filterIfNeeded(plan, inner), terms: [...terms, ...outer] };
      }
      case 'project': {
        if (node.exprs.some((expr) => this.readsOuter(expr))) refuse(this.ref, 'in its select list');
        if (node.exprs.some((expr) => contains(expr, (part) => part.kind === 'over')))
          refuse(this.ref, 'below an OVER window');
        const { plan, terms } = this.lift(node.input);
        const exprs = [...node.exprs];
        const position = (index: ColumnIndex): ColumnIndex => {
          const found = exprs.findIndex((expr) => expr.kind === 'column' && expr.index === index);
          return found >= 0 ? found : exprs.push(columnRef(plan.columns, index)) - 1;
        };
        const placed = moved(terms, position);
        return { plan: project(plan, exprs, namesOf(node)), terms: placed };
      }
      case 'aggregate': {
        if (node.groupBy.length === 0) refuse(this.ref, 'below an aggregate without GROUP BY');
        const grouped = groupedByTerms(node, this.lift(node.input), this.ref);
        const firstCall = grouped.plan.groupBy.length;
        return ownFirst(grouped, [...indexesOf(node.groupBy), ...node.calls.map((_, at) => firstCall + at)]);
      }
      case 'join':
        return this.liftFromJoin(node);
      default:
        return refuse(this.ref, 'below a LIMIT, a UNION or a window');
    }
  }

  private liftFromJoin(node: Join): Decorrelated {
    const [left, right] = [this.lift(node.left), this.lift(node.right)];
    const { inner, outer } = this.split(node.condition);
    const liftsLeft = node.type !== 'right' && node.type !== 'full';
    const liftsAll = node.type === 'inner' || right.terms.length + outer.length === 0;
    if (!liftsLeft || !liftsAll) refuse(this.ref, 'inside an outer join or a further subquery');
    const width = node.left.columns.length;
    const added = left.plan.columns.length - width;
    const shift = (index: ColumnIndex): ColumnIndex => (index < width ? index : index + added);
    const joined = withDerivedColumns({
      ...node,
      left: left.plan,
      right: right.plan,
      condition: allOf(moved(inner, shift)),
    });
    const terms = [...left.terms, ...moved(right.terms, (index) => index + width + added), ...moved(outer, shift)];
    return ownFirst({ plan: joined, terms }, indexesOf(node.columns).map(shift));
  }

  private split(condition: Expr): { inner: Expr[]; outer: Expr[] } {
    const terms = conjuncts(condition);
    return {
      inner: terms.filter((term) => !this.readsOuter(term)),
      outer: terms.filter((term) => this.readsOuter(term)),
    };
  }

  private readsOuter(expr: Expr): boolean {
    return contains(expr, (part) => part.kind === 'outer' && part.correlation === this.correlation);
  }

  private isCorrelated(plan: LogicalNode): boolean {
    return nodesOf(plan).some((node) => {
      const exprs =
        node.kind === 'project' ? node.exprs : 'condition' in node && node.condition ? [node.condition] : [];
      return exprs.some((expr) => this.readsOuter(expr));
    });
  }
}
