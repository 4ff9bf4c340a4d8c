// Scans of one table that differ only in their columns become one scan of all those columns, so that it can be reused.
import { physicalColumns } from '../../catalog/table.js';
import { columnRef, type Expr, moveColumns } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Calc, Scan } from '../physical.js';
import { calcLabel, scanLabel } from './labels/rows.js';
import { printLine } from './plan-line.js';
import { draws, type Step } from './step.js';

export function shareScans(roots: readonly Step[]): Step[] {
  const groups = new Map<string, Scan[]>();
  const collect = (step: Step): void => {
    if (draws(step, 'scan')) {
      const source = sourceOf(step.node);
      if (!groups.get(source)?.push(step.node)) groups.set(source, [step.node]);
    }
    step.inputs.forEach(collect);
  };
  roots.forEach(collect);
  const widened = new Map([...groups].map(([source, scans]) => [source, scanOfAll(scans)]));

  const redraw = (step: Step): Step => {
    const below = draws(step, 'calc') ? step.inputs[0] : step;
    const wide = draws(below, 'scan') && widened.get(sourceOf(below.node));
    if (!wide || !draws(below, 'scan')) return { ...step, inputs: step.inputs.map(redraw) };
    const shared: Step = { ...below, node: wide, label: () => scanLabel(wide, true) };
    const positions = projectionOf(below.node).map((column) => projectionOf(wide).indexOf(column));
    if (step === below && positions.join() === [...wide.columns.keys()].join()) return shared;
    const calc = calcOver(wide, positions, draws(step, 'calc') ? step.node : below.node);
    return { node: calc, inputs: [shared], readings: [{}], label: (section) => calcLabel(calc, section) };
  };
  return roots.map(redraw);
}

/** Equal for scans that read the same rows. */
function sourceOf(scan: Scan): string {
  const { filter, limit } = scan.pushed ?? {};
  return printLine(scanLabel({ ...scan, columns: [], pushed: { filter, limit } }));
}

function projectionOf(scan: Scan): readonly ColumnIndex[] {
  return scan.pushed?.project ?? [...scan.columns.keys()];
}

/** Undefined if the scans are alike already. */
function scanOfAll(scans: readonly Scan[]): Scan | undefined {
  const [first] = scans;
  if (scans.every((scan) => scan.pushed?.project?.join() === first.pushed?.project?.join())) return undefined;
  const project = [...new Set(scans.flatMap(projectionOf))].sort((a, b) => a - b);
  const stored = physicalColumns(first.table);
  return { ...first, columns: project.map((column) => stored[column]), pushed: { ...first.pushed, project } };
}

/** Gives from the wide scan what `before` gave. `positions` says where the narrow scan's columns now are. */
function calcOver(wide: Scan, positions: readonly ColumnIndex[], before: Calc | Scan): Calc {
  if (before.kind === 'scan') {
    const exprs = positions.map((position) => columnRef(wide.columns, position));
    return { kind: 'calc', input: wide, exprs, columns: before.columns, changelog: before.changelog };
  }
  const move = (expr: Expr): Expr => moveColumns(expr, (column) => positions[column]);
  return {
    ...before,
    input: wide,
    exprs: before.exprs.map(move),
    condition: before.condition && move(before.condition),
  };
}
