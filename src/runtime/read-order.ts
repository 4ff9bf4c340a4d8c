import type { PhysicalNode, Scan, Values } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import { compileExpression } from '../sql/compile.js';
import { columnRef, type Expr, rewrite } from '../sql/expression.js';
import type { Row } from '../sql/values.js';
import type { JobEnvironment } from './job.js';

/** When a row's turn comes. */
export type Clock = (row: Row) => number;

/**
 * In Flink a plan's sources race. Here the next row read is the one with the earliest clock, the left source winning a
 * tie, so runs repeat and state stays small:
 *
 * 1. Sources without a watermark have no clock. They come first, one after the other.
 * 2. Sources with one are merged by their rowtime.
 * 3. An endless source without one cannot come first, so its rows count as happening now.
 */
export function sourceClocks(root: PhysicalNode, environment: JobEnvironment): Map<Scan | Values, Clock> {
  const { host, timeZone } = environment;
  const now = (): number => host.now();
  const clocks = new Map<Scan | Values, Clock>();
  for (const node of nodesOf(root)) {
    if (node.kind === 'scan' && environment.isEndless?.(node)) clocks.set(node, now);
    if (node.kind !== 'watermarkAssigner') continue;
    const found = traceToScan(columnRef(node.input.columns, node.rowtime), node.input);
    if (!found) continue;
    const rowtime = compileExpression(found.expr, { timeZone, now, watermark: () => null });
    clocks.set(found.scan, (row) => Number(rowtime(row) ?? -Infinity));
  }
  return clocks;
}

/** Restates an expression over `node`'s columns as one over the scan below, through any computed columns. */
function traceToScan(expr: Expr, node: PhysicalNode): { scan: Scan; expr: Expr } | undefined {
  if (node.kind === 'scan') return { scan: node, expr };
  if (node.kind !== 'calc') return undefined;
  const inlined = rewrite(expr, (part) => (part.kind === 'column' ? node.exprs[part.index] : undefined));
  return traceToScan(inlined, node.input);
}
