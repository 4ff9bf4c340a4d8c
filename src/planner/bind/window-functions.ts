import type { Expression, Name, TableArgument, TableFunction } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { inOtherCase, names } from '../../diagnostics/names.js';
import { nearest } from '../../diagnostics/nearest.js';
import { queries } from '../../diagnostics/queries.js';
import { types } from '../../diagnostics/types.js';
import { windows } from '../../diagnostics/windows.js';
import { signatureOf } from '../../sql/functions/signature.js';
import { unsupportedFunctions } from '../../sql/functions/unknown.js';
import { planTypeName } from '../../sql/type-names.js';
import { type ColumnIndex, isInterval, isTimestamp, TIMESTAMP_3, type TimestampType } from '../../sql/types.js';
import type { WindowFunction } from '../logical.js';
import { namesOf, withUniqueNames } from '../nodes.js';
import type { Environment, Relation } from './environment.js';
import { bindAll, bindExpression } from './expressions.js';
import { lastPart } from './paths.js';
import { bindRelation, selectAll } from './queries.js';
import { NO_COLUMNS } from './scope.js';
import { recordTypeName } from './subqueries.js';
import { timeDefinitionOf } from './time-columns.js';
import {
  exampleLengths,
  isWindowKind,
  LENGTH_PARAMETERS,
  type WindowKind,
  windowInterval,
  windowShape,
} from './window-shapes.js';

type Argument = TableFunction['args'][number]['value'];

export function bindWindowFunction(syntax: TableFunction, env: Environment): Relation {
  const { range } = syntax;
  const kind = windowKindOf(syntax, env);
  const args = inPositionalOrder(syntax, kind);
  const [data, descriptor] = args;
  for (const arg of args) {
    if (arg.kind === 'reference') fail(windows.bareWindowArgument(arg.range, lastPart(arg).text, example(kind)));
  }
  const relation = data.kind === 'tableArgument' ? bindTableArgument(data, env) : undefined;
  const lengths = args
    .filter(isExpression)
    .map((arg) => bindExpression(arg, { env, input: NO_COLUMNS, clause: 'FROM' }));
  const hasLengths = lengths.length === args.length - 2 && lengths.every((length) => isInterval(length.type));
  if (!relation || data.kind !== 'tableArgument' || descriptor.kind !== 'descriptor' || !hasLengths) {
    const given = [
      ...(relation ? [recordTypeName(relation.node.columns)] : []),
      ...(descriptor.kind === 'descriptor' ? ['COLUMN_LIST'] : []),
      ...lengths.map((length) => planTypeName(length.type)),
    ];
    fail(windows.wrongWindowArguments(range, kind, `<${given.join('>, <')}>`, signature(kind), example(kind)));
  }
  if (kind !== 'SESSION' && data.partitionBy.length > 0)
    fail(windows.partitionedWindow(data.partitionBy[0].range, kind));

  const input = relation.node;
  const [timeName] = descriptor.columns;
  const time = columnNamed(timeName, relation);
  const { type } = input.columns[time];
  if (!isTimestamp(type)) fail(windows.descriptorNotTimestamp(timeName.range, signature(kind), planTypeName(type)));
  if (!env.definesView && env.context.mode === 'streaming' && !type.attribute) {
    fail(windows.descriptorWithoutWatermark(timeName.range, planTypeName(type), timeDefinitionOf(input, time)));
  }
  const intervals = lengths.map(windowInterval);
  const partitionBy = data.partitionBy.map((name) => columnNamed(name, relation));
  const shape = windowShape(kind, intervals, partitionBy, range);
  const windowTime: TimestampType = { ...type, precision: 3, nullable: false };
  const added = [
    { name: 'window_start', type: TIMESTAMP_3 },
    { name: 'window_end', type: TIMESTAMP_3 },
    { name: 'window_time', type: windowTime },
  ];
  const columns = withUniqueNames([...input.columns, ...added]);
  const node: WindowFunction = { kind: 'windowFunction', input, shape, time, intervals, columns, range };
  return { node, names: [...relation.names, ...namesOf({ columns: added })] };
}

function windowKindOf({ name: { text, range }, args }: TableFunction, env: Environment): WindowKind {
  const name = text.toUpperCase();
  if (isWindowKind(name)) return name;
  const meant = nearest(name, Object.keys(LENGTH_PARAMETERS));
  const fix = meant ? `Did you mean ${meant}?` : 'The table functions here are TUMBLE, HOP, CUMULATE and SESSION.';
  if (unsupportedFunctions().includes(name)) fail(general.notSupported(range, `The table function ${name}`));
  const values = args.map(({ value }) => value);
  const scalars = bindAll(values.filter(isExpression), { env, input: NO_COLUMNS, clause: 'FROM' });
  const unknown = types.unknownFunction(range, text, `${text}(${signatureOf(scalars)})`, fix);
  const data = values.find((value) => value.kind === 'tableArgument');
  if (!data) return fail(unknown);
  // Flink takes a table for a scalar subquery where it does not know the function.
  const { columns } = bindTableArgument(data, env).node;
  return fail({ ...unknown, flink: queries.wideScalarSubquery(range, recordTypeName(columns), columns.length).flink });
}

function isExpression(arg: Argument): arg is Expression {
  return arg.kind !== 'tableArgument' && arg.kind !== 'descriptor';
}

function inPositionalOrder({ args, range }: TableFunction, kind: WindowKind): Argument[] {
  const required = ['DATA', 'TIMECOL', ...LENGTH_PARAMETERS[kind]];
  const parameters = kind === 'SESSION' ? required : [...required, 'OFFSET'];
  const wrongCount = (): never => fail(types.wrongArgumentCount(range, kind, required.length, example(kind)));
  const ordered: (Argument | undefined)[] = [];
  args.forEach(({ name, value }, position) => {
    const meant = name && inOtherCase(name.text, parameters);
    if (name && meant && meant !== name.text) fail(windows.argumentNameCase(name.range, name.text, kind, meant));
    const place = name ? parameters.indexOf(name.text) : position;
    if (!parameters[place] || ordered[place] || Boolean(name) !== Boolean(args[0].name)) wrongCount();
    ordered[place] = value;
  });
  return Array.from(
    { length: Math.max(required.length, ordered.length) },
    (_, place) => ordered[place] ?? wrongCount(),
  );
}

function bindTableArgument({ table }: TableArgument, env: Environment): Relation {
  if (table.kind === 'derived' && table.query.kind === 'setOperation') {
    env.context.report(windows.windowOverSetDiffers(table.query.range, table.query.operator));
  }
  return bindRelation(table.kind === 'derived' ? table.query : selectAll(table, table.range), env);
}

function columnNamed({ text, range }: Name, relation: Relation): ColumnIndex {
  const index = relation.names.indexOf(text);
  return index >= 0
    ? index
    : fail(names.unknownIdentifier(range, text, 'a column of the windowed table', relation.names));
}

function example(kind: WindowKind): string {
  return `${kind}(TABLE t, DESCRIPTOR(ts), ${exampleLengths(kind)})`;
}

/** As Flink's messages give it. */
function signature(kind: WindowKind): string {
  if (kind === 'SESSION') {
    return 'SESSION(TABLE table_name [PARTITION BY (keycols, ...)], DESCRIPTOR(timecol), datetime interval)';
  }
  const lengths = ', datetime interval'.repeat(LENGTH_PARAMETERS[kind].length);
  return `${kind}(TABLE table_name, DESCRIPTOR(timecol)${lengths}[, datetime interval])`;
}
