// Checks arguments against the forms that a function takes, and refuses them in Flink's words.
import { fail } from '../../diagnostics/diagnostic.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import type { Expr } from '../expression.js';
import { planTypeName } from '../type-names.js';
import {
  isApproximate,
  isDatetime,
  isInteger,
  isInterval,
  isNumeric,
  isText,
  isTimestamp,
  type SqlType,
} from '../types.js';
import type { CallSite, Documented } from './definition.js';

const FAMILIES = {
  ANY: () => true,
  BOOLEAN: (type: SqlType) => type.name === 'BOOLEAN',
  CHARACTER: isText,
  STRING: isText,
  INTEGER: isInteger,
  EXACT_NUMERIC: (type: SqlType) => isNumeric(type) && !isApproximate(type),
  NUMERIC: isNumeric,
  DATETIME: isDatetime,
  TIMESTAMP: isTimestamp,
  DATETIME_INTERVAL: isInterval,
  SYMBOL: (type: SqlType) => type.name === 'SYMBOL',
} satisfies Record<string, (type: SqlType) => boolean>;

export type Family = keyof typeof FAMILIES;

export interface Signature {
  /** Each form that it takes. Flink's message names the first. */
  readonly takes: readonly (readonly Family[])[];
  /** Whether a form's last argument may repeat. */
  readonly variadic?: boolean;
  /** Flink's newer functions take a bare NULL, and have one message for every wrong call. */
  readonly isNewer?: boolean;
  readonly takesNull?: boolean;
  /** Whether an INTEGER argument may be a BIGINT. Flink checks any as valid, and then fails to compile most. */
  readonly takesBigint?: boolean;
  /** How Flink's message writes the call, if not as its spelling in plans suggests. */
  readonly written?: (operands: readonly string[]) => string;
  /** The form that Flink's message names, if not the first of `takes`. */
  readonly firstForm?: readonly string[];
}

export function checkArguments(definition: Documented & Signature, args: readonly Expr[], site: CallSite): void {
  const { name, usage = name, takes, variadic, isNewer, takesNull = isNewer === true } = definition;
  const forms = takes.filter((form) => form.length === args.length || (variadic && form.length < args.length));
  const fits = (arg: Expr, family: Family): boolean =>
    arg.type.name === 'NULL' ? takesNull : FAMILIES[family](arg.type);
  const match = forms.find((form) => args.every((arg, at) => fits(arg, form[Math.min(at, form.length - 1)])));
  if (match) {
    const tooWide = args.find((arg, at) => match[at] === 'INTEGER' && arg.type.name === 'BIGINT');
    if (tooWide && !definition.takesBigint) site.report?.(pitfalls.bigintArgument(tooWide.range ?? site.range, name));
    return;
  }
  if (isNewer && forms.length > 0) fail(types.invalidArguments(site.range, name, usage));
  if (isNewer) fail(types.noFormOfThisLength(site.range, name, signatureOf(args), usage));
  if (forms.length === 0) {
    fail(types.wrongArgumentCount(site.range, name, Math.min(...takes.map((form) => form.length)), usage));
  }
  refuseBareNull(args, site);
  refuseArguments(definition, args, site);
}

export function refuseBareNull(args: readonly Expr[], site: CallSite): void {
  const untyped = args.find((arg) => arg.type.name === 'NULL');
  if (untyped) fail(types.untypedNullArgument(untyped.range ?? site.range));
}

export function refuseArguments(definition: Documented & Signature, args: readonly Expr[], site: CallSite): never {
  const { name, usage = name, spelling, firstForm = definition.takes[0] } = definition;
  const write = (operands: readonly string[]): string => {
    const marked = operands.map((operand) => `<${operand}>`);
    if (definition.written) return definition.written(marked);
    if (spelling === 'infix') return marked.join(` ${name} `);
    return spelling === 'postfix' ? `${marked[0]} ${name}` : `${name}(${marked.join(', ')})`;
  };
  const given = write(args.map((arg) => (isFlag(arg) ? `INTERVAL ${flagOf(arg)}` : planTypeName(arg.type))));
  const fix = adviceFor(definition, args) ?? `Write ${usage}, with a CAST where a type differs.`;
  return fail(types.wrongArgumentTypes(site.range, name, given, `'${write(firstForm)}'`, fix));
}

function adviceFor({ name, takes }: Documented & Signature, args: readonly Expr[]): string | undefined {
  const has = (test: (type: SqlType) => boolean): boolean => args.some((arg) => test(arg.type));
  const isAdditive = name === '+' || name === '-';
  if (name === 'AND' || name === 'OR')
    return "Each side must be a whole condition: write x = 'a' OR x = 'b', or x IN ('a', 'b').";
  if (name === '+' && args.every((arg) => isText(arg.type))) return 'Join text with || or CONCAT.';
  if (isAdditive && has(isDatetime) && has(isNumeric))
    return `Give the amount a unit, as in ts ${name} INTERVAL '5' SECOND.`;
  if (name === '-' && args.every((arg) => isDatetime(arg.type))) return 'Write TIMESTAMPDIFF(SECOND, earlier, later).';
  if (takes[0][0] === 'ANY' && name !== 'IF' && has(isDatetime)) {
    return "Compare a time with one of its own type, such as TIMESTAMP '2026-03-01 00:00:00', or CAST one side.";
  }
  const wantsOnlyText = takes.flat().every((family) => FAMILIES[family] === isText);
  return wantsOnlyText ? 'Turn the other value into text with CAST(x AS STRING).' : undefined;
}

/** The arguments, as Flink's "No match found" lists them. */
export function signatureOf(args: readonly Expr[]): string {
  const familyOf = (type: SqlType): string =>
    isText(type) ? 'CHARACTER' : isNumeric(type) ? 'NUMERIC' : isTimestamp(type) ? 'TIMESTAMP' : type.name;
  return args.map((arg) => `<${familyOf(arg.type)}>`).join(', ');
}

function isFlag(expr: Expr): boolean {
  return expr.type.name === 'SYMBOL';
}

/** The word of a flag, such as `HOUR`. */
export function flagOf(expr: Expr): string {
  return expr.kind === 'constant' ? String(expr.value) : '';
}
