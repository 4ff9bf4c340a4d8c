import type { Report } from '../../diagnostics/diagnostic.js';
import { joins } from '../../diagnostics/planning-joins.js';
import { windowPlanning } from '../../diagnostics/planning-windows.js';
import { HOUR } from '../../sql/time/calendar.js';
import type { PhysicalNode, WindowAggregate } from '../physical.js';
import { nodesOf } from '../tree.js';

/** Reports where a cluster's output for this streaming plan may not be flinklet's. */
export function hintAtPlan(root: PhysicalNode, timeZone: string, report: Report): void {
  const nodes = nodesOf(root);
  const racing = nodes.find((node) => node.kind === 'join' || node.kind === 'union');
  if (racing) report(joins.inputsRace(racing.range, racing.kind === 'join' ? 'join' : 'UNION'));
  for (const node of nodes) if (node.kind === 'windowAggregate' && !node.legacy) hintAtWindows(node, timeZone, report);
}

function hintAtWindows({ windowing, input, range }: WindowAggregate, timeZone: string, report: Report): void {
  const { shape } = windowing;
  if (shape.kind === 'SESSION') return;
  if (shape.offset) report(windowPlanning.offsetWindowDiffers(range));
  const timeType = 'time' in windowing ? input.columns[windowing.time].type : windowing.timeType;
  if (timeType.name === 'TIMESTAMP_LTZ' && timeZone !== 'UTC' && shape.size > HOUR) {
    report(windowPlanning.zonedWindowDiffers(range, timeZone));
  }
}
