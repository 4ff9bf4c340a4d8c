// The legacy `GROUP BY TUMBLE(ts, ...)`, and the functions such as TUMBLE_START that read its window.
import type { Expression, FunctionCall } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { types } from '../../diagnostics/types.js';
import { windows } from '../../diagnostics/windows.js';
import { type Call, call, type Expr } from '../../sql/expression.js';
import { planTypeName } from '../../sql/type-names.js';
import { isInterval, isTimestamp, nullable, type SqlType, TIMESTAMP_3, timeAttributeOf } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { bindAll } from './expressions.js';
import type { Scope } from './scope.js';
import { timeDefinitionOf } from './time-columns.js';
import { exampleLengths, LENGTH_PARAMETERS, windowInterval } from './window-shapes.js';

const KINDS = ['TUMBLE', 'HOP', 'SESSION'] as const;
const SUFFIXES = ['', '_START', '_END', '_ROWTIME', '_PROCTIME'];

type GroupWindowKind = (typeof KINDS)[number];

function kindOf(name: string): GroupWindowKind | undefined {
  return KINDS.find((kind) => name.startsWith(kind) && SUFFIXES.includes(name.slice(kind.length)));
}

export function isGroupWindowCall(name: string): boolean {
  return kindOf(name) !== undefined;
}

/** The key for an item of GROUP BY, if it is a window. */
export function bindGroupWindow(syntax: Expression, scope: Scope, input: LogicalNode): Expr | undefined {
  if (syntax.kind !== 'call') return undefined;
  const kind = KINDS.find((each) => each === syntax.name.text.toUpperCase());
  if (!kind) return undefined;
  const key = windowKey(kind, syntax, scope);
  const [time, ...lengths] = key.args;
  lengths.forEach(windowInterval);
  const { context, definesView } = scope.env;
  if (!definesView && context.mode === 'streaming' && !timeAttributeOf(time.type)) {
    const definition = time.kind === 'column' ? timeDefinitionOf(input, time.index) : undefined;
    fail(windows.groupWindowWithoutWatermark(time.range, planTypeName(time.type), definition));
  }
  return key;
}

/** Anywhere but as an item of GROUP BY. */
export function bindGroupWindowCall(syntax: FunctionCall, scope: Scope): Expr {
  const name = syntax.name.text.toUpperCase();
  const kind = kindOf(name) ?? 'TUMBLE';
  if (name === kind) fail(windows.groupWindowOutsideGroupBy(syntax.range, kind));
  const key = windowKey(kind, syntax, { ...scope, alias: undefined });
  if (!scope.grouping?.isKey(key)) fail(windows.groupWindowNotMatched(syntax.range, name, kind));
  return call(name, [key], propertyType(name, key.args[0].type));
}

function propertyType(name: string, time: SqlType): SqlType {
  if (name.endsWith('_PROCTIME')) return { ...TIMESTAMP_3, name: 'TIMESTAMP_LTZ', attribute: 'proctime' };
  return name.endsWith('_ROWTIME') ? time : TIMESTAMP_3;
}

function windowKey(kind: GroupWindowKind, syntax: FunctionCall, scope: Scope): Call {
  const { range } = syntax;
  const name = `$${kind}`;
  const args = bindAll(syntax.args, scope);
  const [time, ...lengths] = args;
  const expected = LENGTH_PARAMETERS[kind].length;
  const form = `${syntax.name.text}(ts, ${exampleLengths(kind)})`;
  if (lengths[expected]?.type.name === 'TIME') fail(general.notSupported(range, `An alignment time for ${kind}`));
  if (lengths.length !== expected) fail(types.wrongArgumentCount(range, name, expected + 1, form));
  if (!isTimestamp(time.type) || !lengths.every((length) => isInterval(length.type))) {
    const given = args.map((arg) => `<${planTypeName(arg.type)}>`).join(', ');
    const supported = `'${name}(<DATETIME>${', <DATETIME_INTERVAL>'.repeat(expected)})'`;
    fail(windows.wrongWindowArguments(range, name, given, supported, form));
  }
  return { ...call(name, args, nullable(time.type, false)), range };
}
