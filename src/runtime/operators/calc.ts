import type { Calc } from '../../planner/physical.js';
import { compileExpression } from '../../sql/compile.js';
import type { EvaluationContext } from '../../sql/evaluation.js';
import type { Row, RowKind, Value } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';

export function calc(node: Calc, { output, timeZone, now, report, note, stillWorking }: OperatorContext): Operator {
  let lastWatermark: number | null = null;
  const evaluation: EvaluationContext = { timeZone, now, report, watermark: () => lastWatermark };
  const condition = node.condition && compileExpression(node.condition, evaluation);
  const project = projection(node, evaluation);

  function row(kind: RowKind, input: Row): void {
    // Its expressions can make a small row into a very large one.
    stillWorking();
    if (!condition || condition(input) === true) output.row(kind, project(input));
    else note?.('dropped: the condition is not true');
  }
  function watermark(time: number): void {
    lastWatermark = time;
    output.watermark(time);
  }
  return { inputs: [{ row, watermark }] };
}

function projection({ exprs, input }: Calc, evaluation: EvaluationContext): (row: Row) => Row {
  const copied = exprs.map((expr) => (expr.kind === 'column' ? expr.index : -1));
  if (copied.length === input.columns.length && copied.every((from, to) => from === to)) return (row) => row;
  const evaluators = exprs.map((expr) => compileExpression(expr, evaluation));
  return (row) => {
    const projected = new Array<Value>(copied.length);
    for (let to = 0; to < copied.length; to++) projected[to] = copied[to] < 0 ? evaluators[to](row) : row[copied[to]];
    return projected;
  };
}
