// Splits a projection with OVER calls into up to three nodes: what they read, the windows, and what reads them.
import {
  type Constant,
  columnRef,
  contains,
  type Expr,
  identityOf,
  type OverCall,
  operandsOf,
  rewrite,
} from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { LogicalNode, Over, Project } from '../logical.js';
import { ascending, isIdentity, namesOf, projectIfNeeded } from '../nodes.js';
import type { OverWindow } from '../terms.js';
import type { Rule } from './engine.js';
import { hasOver } from './projects.js';

export const splitOverCalls: Rule = (node) => {
  if (node.kind !== 'project' || !hasOver(node)) return undefined;
  const parts = partsOf(node.exprs);
  const calls = parts.filter((part) => part.kind === 'over');
  const { input, position } = computesFirst(parts, calls) ? computeInputs(node, parts, calls) : passInputs(node);
  const { over, results } = buildOver(input, calls, position);
  const exprs = node.exprs.map((expr) =>
    rewrite(expr, (part) => {
      const index = part.kind === 'over' ? results.get(identityOf(part)) : position(part);
      return index === undefined ? undefined : { ...columnRef(over.columns, index), range: part.range };
    }),
  );
  // Where the select list is only columns in this order, Flink's last step is idle and its names are lost with it.
  const order = parts.map(identityOf);
  const ranks = node.exprs.map((expr, at) => {
    if (exprs[at].kind !== 'column') return Number.NaN;
    return expr.kind === 'column' ? expr.index : node.input.columns.length + order.indexOf(identityOf(expr));
  });
  const losesNames = ranks.every((rank, at) => rank > (ranks[at - 1] ?? -1));
  return projectIfNeeded(over, exprs, losesNames ? generatedNames(exprs, input, node.input) : namesOf(node));
};

interface WindowInput {
  readonly input: LogicalNode;
  /** The column of `input` that holds this expression, if one does. */
  position(expr: Expr): ColumnIndex | undefined;
}

/** Every distinct part, operands before the calls that read them. */
function partsOf(exprs: readonly Expr[]): Expr[] {
  const parts = new Map<string, Expr>();
  const visit = (expr: Expr): void => {
    if (parts.has(identityOf(expr))) return;
    if (expr.kind === 'over') {
      const distances = [expr.frame.from, expr.frame.to].flatMap((bound) => bound.distance ?? []);
      [...expr.args, ...expr.orderBy.map((item) => item.key), ...expr.partitionBy, ...distances].forEach(visit);
    } else {
      operandsOf(expr).forEach(visit);
    }
    parts.set(identityOf(expr), expr);
  };
  exprs.forEach(visit);
  return [...parts.values()];
}

/**
 * Flink places the parts in the order in which their operands become ready, and makes a step below the windows only if
 * another part is ready before the first OVER call. That step is what lets it prune the scan.
 */
function computesFirst(parts: readonly Expr[], calls: readonly OverCall[]): boolean {
  const readyAt = (part: Expr): number =>
    Math.max(-1, ...operandsOf(part).map((operand) => (operand.kind === 'column' ? operand.index : Infinity)));
  const candidates = parts.filter((part) => part.kind !== 'column');
  const first = candidates.reduce((best, part) => (readyAt(part) < readyAt(best) ? part : best));
  return first.kind !== 'over' || calls.some((call) => readyAt(call) === Infinity);
}

function passInputs(node: Project): WindowInput {
  return { input: node.input, position: (expr) => (expr.kind === 'column' ? expr.index : undefined) };
}

function computeInputs(node: Project, parts: readonly Expr[], calls: readonly OverCall[]): WindowInput {
  const needed = new Set<string>();
  const visit = (expr: Expr): void => {
    if (contains(expr, (part) => part.kind === 'over')) operandsOf(expr).forEach(visit);
    else if (expr.kind !== 'constant') needed.add(identityOf(expr));
  };
  node.exprs.forEach(visit);
  for (const call of calls) for (const key of keysOf(call)) needed.add(identityOf(key));
  const used = parts.filter((part) => needed.has(identityOf(part)));
  const columns = ascending(used.flatMap((part) => (part.kind === 'column' ? [part.index] : [])));
  const exprs = [
    ...columns.map((index) => columnRef(node.input.columns, index)),
    ...used.filter((part) => part.kind !== 'column'),
  ];
  if (exprs.length === 0 || isIdentity(exprs, node.input)) return passInputs(node);
  const positions = new Map(exprs.map((expr, at) => [identityOf(expr), at]));
  const input = projectIfNeeded(node.input, exprs, generatedNames(exprs, node.input, node.input));
  return { input, position: (expr) => positions.get(identityOf(expr)) };
}

/** A constant key orders and separates nothing. */
function keysOf(call: OverCall): Expr[] {
  return [...call.partitionBy, ...call.orderBy.map((item) => item.key)].filter((key) => key.kind !== 'constant');
}

function generatedNames(exprs: readonly Expr[], input: LogicalNode, original: LogicalNode): string[] {
  const own = new Set(namesOf(original).filter((name) => !name.startsWith('$')));
  return exprs.map((expr, at) => {
    const name = expr.kind === 'column' ? input.columns[expr.index]?.name : undefined;
    return name !== undefined && own.has(name) ? name : `$${at}`;
  });
}

function buildOver(
  input: LogicalNode,
  calls: readonly OverCall[],
  position: WindowInput['position'],
): { over: Over; results: Map<string, ColumnIndex> } {
  const groups = new Map<string, OverCall[]>();
  for (const call of calls) {
    const window = identityOf({ ...call, name: '', args: [], distinct: false });
    groups.set(window, [...(groups.get(window) ?? []), call]);
  }
  const ordered = [...groups.values()];
  const columnOf = (key: Expr): ColumnIndex[] => [position(key) ?? []].flat();
  const windows = ordered.map((group): OverWindow => {
    const { partitionBy, orderBy, frame } = group[0];
    return {
      partitionBy: ascending(partitionBy.flatMap(columnOf)),
      orderBy: orderBy
        .flatMap(({ key, ...direction }) => columnOf(key).map((column) => ({ ...direction, column })))
        .filter((key, at, keys) => keys.findIndex(({ column }) => column === key.column) === at),
      frame,
      functions: group.map(({ name, args, distinct, type, range }) => ({
        name,
        args: args.map((arg) => position(arg) ?? (arg as Constant)),
        distinct,
        type,
        range,
      })),
    };
  });
  const added = ordered.flatMap((group, w) => group.map(({ type }, o) => ({ name: `w${w}$o${o}`, type })));
  const results = new Map(ordered.flat().map((call, at) => [identityOf(call), input.columns.length + at]));
  return {
    over: { kind: 'over', input, windows, columns: [...input.columns, ...added], range: calls[0].range },
    results,
  };
}
