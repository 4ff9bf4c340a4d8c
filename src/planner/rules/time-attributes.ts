// A time attribute stays one only where a node keeps rows in step with the watermark. Elsewhere it becomes a plain timestamp.

import { fail } from '../../diagnostics/diagnostic.js';
import { windows } from '../../diagnostics/windows.js';
import { call, columnRef, columnRefs, type Expr, isCall, mapOperands, operandsOf } from '../../sql/expression.js';
import { planTypeName } from '../../sql/type-names.js';
import { type ColumnIndex, materialized, nullable, sameType, timeAttributeOf } from '../../sql/types.js';
import type { PlanningContext } from '../context.js';
import { intervalBounds } from '../interval-bounds.js';
import type { GroupWindowAggregate, Join, LogicalNode, Union, WindowFunction } from '../logical.js';
import { groupsByWindow, windowJoinOf } from '../metadata/windows.js';
import { calc, indexesOf, namesOf, replaceInputs, withDerivedColumns } from '../nodes.js';
import { columnsOfCalls } from '../terms.js';
import { mergedCalc } from './calcs.js';

export function settleTimeAttributes(root: LogicalNode, context: PlanningContext): LogicalNode {
  const materialize = (input: LogicalNode, chosen: readonly ColumnIndex[]): LogicalNode => {
    if (!chosen.some((index) => timeAttributeOf(input.columns[index].type))) return input;
    const exprs = columnRefs(input.columns).map((column) => (chosen.includes(column.index) ? plain(column) : column));
    const added = calc(input, exprs, namesOf(input));
    return mergedCalc(added) ?? added;
  };
  const withoutProctime = (node: LogicalNode): LogicalNode =>
    materialize(
      node,
      indexesOf(node.columns).filter((index) => timeAttributeOf(node.columns[index].type) === 'proctime'),
    );

  const settleJoin = (node: Join): LogicalNode => {
    const retyped = (join: Join): Join => ({
      ...join,
      condition: retype(join.condition, [...join.left.columns, ...join.right.columns]),
    });
    const current = retyped(node);
    if (current.temporal) return materialize(current, indexesOf(current.columns).slice(current.left.columns.length));
    if (intervalBounds(current) || windowJoinOf(current)) return current;
    return retyped(replaceInputs(current, (input) => materialize(input, indexesOf(input.columns))) as Join);
  };

  const settleUnion = (node: Union): LogicalNode => {
    const agrees = (index: ColumnIndex): boolean =>
      new Set(node.inputs.map((input) => timeAttributeOf(input.columns[index].type))).size === 1;
    const inputs = node.inputs.map((input) =>
      materialize(
        input,
        indexesOf(node.columns).filter((index) => !agrees(index)),
      ),
    );
    const columns = node.columns.map(({ name, type }, at) => ({
      name,
      type: nullable(inputs[0].columns[at].type, type.nullable),
    }));
    return { ...node, inputs, columns };
  };

  // The binder has seen to the columns that never were time attributes; these lost it on the way, as in a regular join.
  const requireTimeAttribute = (
    node: WindowFunction | GroupWindowAggregate,
    refusal: typeof windows.descriptorWithoutWatermark,
  ): void => {
    const { type } = node.input.columns[node.time];
    if (context.mode === 'streaming' && !timeAttributeOf(type))
      fail(refusal(node.range, planTypeName(type), undefined));
  };

  const settle = (start: LogicalNode): LogicalNode => {
    const node = replaceInputs(start, settle);
    switch (node.kind) {
      case 'calc': {
        const convert = (expr: Expr): Expr => withPlainOperands(retype(expr, node.input.columns));
        const converted = calc(
          node.input,
          node.exprs.map(convert),
          namesOf(node),
          node.condition && convert(node.condition),
        );
        return mergedCalc(converted) ?? converted;
      }
      case 'aggregate':
      case 'groupWindowAggregate': {
        const keepsKeys = node.kind === 'aggregate' && groupsByWindow(node);
        const read = [...(keepsKeys ? [] : node.groupBy), ...columnsOfCalls(node.calls)];
        const isClock = (index: ColumnIndex): boolean =>
          node.kind !== 'aggregate' &&
          index === node.time &&
          timeAttributeOf(node.input.columns[index].type) === 'proctime';
        if (node.kind !== 'aggregate') requireTimeAttribute(node, windows.groupWindowWithoutWatermark);
        const input = materialize(
          node.input,
          read.filter((index) => !isClock(index)),
        );
        return withDerivedColumns({ ...node, input });
      }
      case 'windowFunction':
        requireTimeAttribute(node, windows.descriptorWithoutWatermark);
        return node;
      case 'join':
        return settleJoin(node);
      case 'union':
        return settleUnion(node);
      case 'sink':
        return replaceInputs(node, withoutProctime);
      default:
        return node;
    }
  };
  const settled = settle(root);
  return settled.kind === 'sink' || settled.kind === 'values' ? settled : withoutProctime(settled);
}

function plain(expr: Expr): Expr {
  const attribute = timeAttributeOf(expr.type);
  if (!attribute) return expr;
  return {
    ...call(attribute === 'rowtime' ? 'CAST' : 'PROCTIME_MATERIALIZE', [expr], materialized(expr.type)),
    range: expr.range,
  };
}

function retype(expr: Expr, columns: LogicalNode['columns']): Expr {
  if (expr.kind === 'column') return { ...expr, ...columnRef(columns, expr.index) };
  return mapOperands(expr, (operand) => retype(operand, columns));
}

function withPlainOperands(expr: Expr): Expr {
  if (isCall(expr, 'PROCTIME_MATERIALIZE')) return expr;
  const converted = mapOperands(expr, (operand) => plain(withPlainOperands(operand)));
  if (
    isCall(converted, 'CAST') &&
    sameType(converted.type, converted.args[0].type) &&
    timeAttributeOf(operandsOf(expr)[0].type)
  ) {
    return converted.args[0];
  }
  return converted.kind === 'call' && converted.args.length > 0
    ? { ...converted, type: materialized(converted.type) }
    : converted;
}
