// Builds logical nodes, working out the columns of those that pass their input's on.
import { allOf, columnRef, conjuncts, type Expr } from '../sql/expression.js';
import { BIGINT, type Column, type ColumnIndex, isTimestamp, nullable } from '../sql/types.js';
import type { Aggregate, Calc, GroupWindowAggregate, LogicalNode, Project, Values } from './logical.js';
import type { JoinType, PlanNode } from './terms.js';
import { mapInputs } from './tree.js';

/** A repeated name gains a number: `x`, `x0`, `x1`. */
export function withUniqueNames(columns: readonly Column[], separator = ''): Column[] {
  const taken = new Set<string>();
  const attempts = new Map<string, number>();
  return columns.map((column) => {
    let { name } = column;
    while (taken.has(name)) {
      const attempt = attempts.get(column.name) ?? 0;
      attempts.set(column.name, attempt + 1);
      name = `${column.name}${separator}${attempt}`;
    }
    taken.add(name);
    return { name, type: column.type };
  });
}

/** The form that Flink's own nodes use: `x`, `x_0`, `x_1`. */
export function withSuffixedNames(columns: readonly Column[]): Column[] {
  return withUniqueNames(columns, '_');
}

export function namesOf(node: PlanNode): string[] {
  return node.columns.map((column) => column.name);
}

export function indexesOf(columns: readonly unknown[]): ColumnIndex[] {
  return columns.map((_, index) => index);
}

export function ascending(indexes: Iterable<ColumnIndex>): ColumnIndex[] {
  return [...new Set(indexes)].sort((a, b) => a - b);
}

/** Where each of the kept columns ends up. */
export function positionsIn(kept: readonly ColumnIndex[]): (index: ColumnIndex) => ColumnIndex {
  const positions = new Map(kept.map((index, position) => [index, position]));
  return (index) => positions.get(index) ?? -1;
}

/** A column, or a cast of one, keeps its name. */
export function inferredName(expr: Expr, input: PlanNode, position: number): string {
  if (expr.kind === 'call' && expr.name === 'CAST') return inferredName(expr.args[0], input, position);
  return expr.kind === 'column' ? input.columns[expr.index].name : `$f${position}`;
}

export function project(
  input: LogicalNode,
  exprs: readonly Expr[],
  names: readonly (string | undefined)[] = [],
): Project {
  const columns = exprs.map((expr, at) => ({ name: names[at] ?? inferredName(expr, input, at), type: expr.type }));
  return { kind: 'project', input, exprs, columns: withUniqueNames(columns) };
}

export function isIdentity(exprs: readonly Expr[], input: PlanNode): boolean {
  return (
    exprs.length === input.columns.length && exprs.every((expr, at) => expr.kind === 'column' && expr.index === at)
  );
}

/** Like `project`, but a projection that only renames is left out, and its names are lost. */
export function projectIfNeeded(...[input, exprs, names]: Parameters<typeof project>): LogicalNode {
  return isIdentity(exprs, input) ? input : project(input, exprs, names);
}

export function keepColumns(input: LogicalNode, kept: readonly ColumnIndex[]): LogicalNode {
  return projectIfNeeded(
    input,
    kept.map((index) => columnRef(input.columns, index)),
  );
}

export function filterIfNeeded(input: LogicalNode, terms: readonly Expr[]): LogicalNode {
  const condition = allOf(terms);
  return conjuncts(condition).length ? { kind: 'filter', input, condition, columns: input.columns } : input;
}

export function calc(input: LogicalNode, exprs: readonly Expr[], names: readonly string[], condition?: Expr): Calc {
  const columns = exprs.map((expr, at) => ({ name: names[at], type: expr.type }));
  return { kind: 'calc', input, exprs, condition: conjuncts(condition).length ? condition : undefined, columns };
}

/** An aggregate's results as they are named once they follow `keyCount` keys: an unnamed one is `$f` and its position. */
export function resultsAfter({ columns, groupBy }: Pick<Aggregate, 'columns' | 'groupBy'>, keyCount: number): Column[] {
  return columns
    .slice(groupBy.length)
    .map(({ name, type }, at) => ({ name: isMadeUp(name) ? `$f${keyCount + at}` : name, type }));
}

/** Whether the planner named an aggregate's result. Such a name follows the result's position. */
export function isMadeUp(name: string): boolean {
  return /^(agg#|\$f)\d+$/.test(name);
}

export function emptyLike(node: PlanNode): Values {
  return { kind: 'values', rows: [], columns: node.columns, range: node.range };
}

export function joinColumns(type: JoinType, left: PlanNode, right: PlanNode): readonly Column[] {
  if (type === 'semi' || type === 'anti') return left.columns;
  const pad = ({ columns }: PlanNode, padded: boolean): readonly Column[] =>
    padded ? columns.map((column) => ({ ...column, type: nullable(column.type) })) : columns;
  const padsLeft = type === 'right' || type === 'full';
  return withUniqueNames([...pad(left, padsLeft), ...pad(right, type === 'left' || type === 'full')]);
}

/** The node with other inputs of as many columns, whose names and types it takes on. */
export function replaceInputs(
  node: LogicalNode,
  change: (input: LogicalNode, port: number) => LogicalNode,
): LogicalNode {
  const changed = mapInputs(node, change);
  return changed === node ? node : withDerivedColumns(changed);
}

/** For a node whose inputs or keys have changed. The columns that it adds stay as they were. */
export function withDerivedColumns<Node extends LogicalNode>(node: Node): Node {
  return { ...node, columns: deriveColumns(node) };
}

function deriveColumns(node: LogicalNode): readonly Column[] {
  const added = (count: number): readonly Column[] => node.columns.slice(node.columns.length - count);
  switch (node.kind) {
    case 'filter':
    case 'sort':
    case 'sink':
      return node.input.columns;
    case 'watermarkAssigner':
      return node.input.columns.map(({ name, type }, at) => ({
        name,
        type: at === node.rowtime && isTimestamp(type) ? { ...type, precision: 3, attribute: 'rowtime' } : type,
      }));
    case 'union':
      return node.columns.map((column, at) => ({ ...column, name: node.inputs[0].columns[at].name }));
    case 'join':
    case 'correlate':
      return joinColumns(node.type, node.left, node.right);
    case 'aggregate':
    case 'groupWindowAggregate': {
      const keys = node.groupBy.map((index) => node.input.columns[index]);
      const properties = node.kind === 'aggregate' ? 0 : node.properties.length;
      return withUniqueNames([...keys, ...added(node.calls.length + properties)]);
    }
    case 'windowFunction':
    case 'over':
      // These keep the names that their input had when they were made.
      return node.columns.map(({ name, type }, at) => ({ name, type: node.input.columns[at]?.type ?? type }));
    case 'rank':
      return withSuffixedNames([
        ...node.input.columns,
        ...(node.outputsRank ? [{ name: node.rankName, type: BIGINT }] : []),
      ]);
    default:
      return node.columns;
  }
}

export function isAggregate(node: LogicalNode): node is Aggregate | GroupWindowAggregate {
  return node.kind === 'aggregate' || node.kind === 'groupWindowAggregate';
}
