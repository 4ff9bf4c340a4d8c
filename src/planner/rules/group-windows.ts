import { fail } from '../../diagnostics/diagnostic.js';
import { windowPlanning } from '../../diagnostics/planning-windows.js';
import {
  type Call,
  call,
  columnRef,
  columnRefs,
  constant,
  contains,
  type Expr,
  rewrite,
} from '../../sql/expression.js';
import { type Column, nullable, type SqlType, TIMESTAMP_3, timeAttributeOf } from '../../sql/types.js';
import type { RuntimeMode } from '../context.js';
import type { GroupWindowAggregate } from '../logical.js';
import { filterIfNeeded, inferredName, namesOf, project, projectIfNeeded, resultsAfter } from '../nodes.js';
import type { WindowProperty, WindowShape } from '../terms.js';
import type { Rule } from './engine.js';
import { hasOver } from './projects.js';

const PROPERTY_CALL = /^(?:TUMBLE|HOP|SESSION)_(START|END|ROWTIME|PROCTIME)$/;

/** Turns `GROUP BY TUMBLE(...)` into a node of its own, and `TUMBLE_START(...)` and its kin into that node's columns. */
export const recognizeGroupWindow: Rule = (node, { mode }) => {
  if (node.kind !== 'project') return undefined;
  const having = node.input.kind === 'filter' ? node.input : undefined;
  const aggregate = having ? having.input : node.input;
  if (aggregate.kind !== 'aggregate' || aggregate.input.kind !== 'project') return undefined;
  const { exprs, input } = aggregate.input;
  const keys = aggregate.groupBy.filter((index) => isWindowCall(exprs[index]));
  if (keys.length === 0) return undefined;
  const [time] = keys;
  const window = exprs[time] as Call;
  if (keys.length > 1) fail(windowPlanning.severalGroupWindows(exprs[keys[1]].range));
  const timeType = window.args[0].type;

  const above = having ? [...node.exprs, having.condition] : node.exprs;
  const properties = above.some((expr) => contains(expr, (part) => !!propertyOf(part)))
    ? propertiesOf(timeType, mode)
    : [];
  const passed = exprs.with(time, window.args[0]);
  // To Flink the properties of a window below are still calls, which have no name.
  const names = passed.map((expr, at) => (inferredName(expr, input, at).startsWith('w$') ? `$f${at}` : undefined));
  const windowInput = projectIfNeeded(input, passed, names);
  const groupBy = aggregate.groupBy.filter((index) => index !== time);
  const columns: Column[] = [
    ...groupBy.map((index) => windowInput.columns[index]),
    ...resultsAfter(aggregate, groupBy.length).map(({ name, type }, at) => ({
      name,
      // Flink types the results as it would without the window key.
      type: groupBy.length || aggregate.calls[at].name === 'COUNT' ? type : nullable(type),
    })),
    ...properties.map((property) => ({ name: `w$${property}`, type: typeOf(property, timeType, mode) })),
  ];
  const grouped: GroupWindowAggregate = {
    ...aggregate,
    kind: 'groupWindowAggregate',
    input: windowInput,
    groupBy,
    shape: shapeOf(window),
    time,
    properties,
    columns,
  };
  const windowKey = aggregate.groupBy.indexOf(time);
  const place = (expr: Expr): Expr =>
    rewrite(expr, (part) => {
      const property = propertyOf(part);
      if (property && !properties.includes(property)) fail(windowPlanning.rowtimeOfProctimeWindow(part.range));
      if (property) return columnRef(columns, columns.length - properties.length + properties.indexOf(property));
      if (part.kind !== 'column') return undefined;
      if (part.index === windowKey) fail(windowPlanning.groupWindowSelected(part.range));
      const column = { ...part, ...columnRef(columns, part.index - Number(part.index > windowKey)) };
      return column.type.nullable && !part.type.nullable ? call('CAST', [column], part.type) : column;
    });
  return projectIfNeeded(
    filterIfNeeded(grouped, having ? [place(having.condition)] : []),
    node.exprs.map(place),
    namesOf(node),
  );
};

/** Keeps a window key out of a projection with OVER calls, which is about to be split. */
export const separateGroupWindow: Rule = (node) => {
  if (node.kind !== 'project' || !hasOver(node) || !node.exprs.some(isWindowCall)) return undefined;
  const below = project(
    node.input,
    node.exprs.map((expr) => (isWindowCall(expr) ? expr.args[0] : expr)),
  );
  const exprs = columnRefs(below.columns).map((column, at) => {
    const expr = node.exprs[at];
    return isWindowCall(expr) ? { ...expr, args: expr.args.with(0, column) } : column;
  });
  return project(below, exprs, namesOf(node));
};

/** The same as `recognizeGroupWindow` where no projection lies above, so that nothing reads the window key. */
export const recognizeUnreadGroupWindow: Rule = (node, context) => {
  if (node.kind !== 'aggregate' || node.input.kind !== 'project') return undefined;
  const { exprs } = node.input;
  const passed = columnRefs(node.columns).map((column, at) =>
    at < node.groupBy.length && isWindowCall(exprs[node.groupBy[at]]) ? constant(null, column.type) : column,
  );
  return recognizeGroupWindow(project(node, passed, namesOf(node)), context);
};

function isWindowCall(expr: Expr): expr is Call & { readonly name: `$${string}` } {
  return expr.kind === 'call' && ['$TUMBLE', '$HOP', '$SESSION'].includes(expr.name);
}

function propertyOf(expr: Expr): WindowProperty | undefined {
  return expr.kind === 'call' ? (PROPERTY_CALL.exec(expr.name)?.[1].toLowerCase() as WindowProperty) : undefined;
}

function propertiesOf(timeType: SqlType, mode: RuntimeMode): WindowProperty[] {
  if (mode === 'batch') return ['start', 'end', 'rowtime'];
  return timeAttributeOf(timeType) === 'rowtime'
    ? ['start', 'end', 'rowtime', 'proctime']
    : ['start', 'end', 'proctime'];
}

function typeOf(property: WindowProperty, timeType: SqlType, mode: RuntimeMode): SqlType {
  if (property === 'start' || property === 'end' || mode === 'batch') return TIMESTAMP_3;
  const isInstant = property === 'proctime' || timeType.name === 'TIMESTAMP_LTZ';
  return { ...TIMESTAMP_3, name: isInstant ? 'TIMESTAMP_LTZ' : 'TIMESTAMP', attribute: property };
}

function shapeOf(window: Call): WindowShape {
  const [first, second] = window.args.slice(1).map((arg) => {
    if (arg.type.name === 'TIME') fail(windowPlanning.groupWindowAligned(arg.range, window.name.slice(1)));
    const isLength = arg.kind === 'constant' && arg.type.name === 'INTERVAL_DAY_TIME' && Number(arg.value) > 0;
    return isLength ? Number(arg.value) : fail(windowPlanning.groupWindowLength(arg.range ?? window.range));
  });
  if (window.name === '$HOP') return { kind: 'HOP', slide: first, size: second };
  return window.name === '$TUMBLE' ? { kind: 'TUMBLE', size: first } : { kind: 'SESSION', gap: first, partitionBy: [] };
}
