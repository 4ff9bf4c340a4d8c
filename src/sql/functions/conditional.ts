import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import { conversionOf, refuseCast, widened } from '../casts/index.js';
import { commonType } from '../common-type.js';
import { comparator } from '../compare.js';
import type { Evaluator } from '../evaluation.js';
import { type Call, call, constant, type Expr, identityOf, isCall } from '../expression.js';
import { DAY } from '../time/calendar.js';
import { fullTypeName, typeName } from '../type-names.js';
import { isNumeric, isText, isTimestamp, materialized, nullable, type SqlType, sameType } from '../types.js';
import type { ExactInteger, Value } from '../values.js';
import { EQUALS } from './comparison.js';
import type { CallSite, Compiler, Definition } from './definition.js';
import { shorthand, strictCall, strictly } from './scalar.js';
import { checkArguments, refuseArguments, refuseBareNull, type Signature } from './signature.js';
import { calendarReader } from './time-fields.js';

function commonTypeOf(exprs: readonly Expr[]): SqlType | undefined {
  const common = commonType(exprs.map((expr) => expr.type));
  return common && common.name !== 'NULL' ? materialized(common) : undefined;
}

/** In `WHEN x IS NOT NULL THEN x` the result is known not to be NULL. */
function narrowed(result: Expr, condition: Expr | undefined): Expr {
  const isGuarded =
    condition && isCall(condition, 'IS NOT NULL') && identityOf(condition.args[0]) === identityOf(result);
  return isGuarded && result.type.nullable
    ? call('CAST', [result], nullable(materialized(result.type), false))
    : result;
}

function bindCase(written: readonly Expr[], site: CallSite): Expr {
  const args = written.map((arg, at) => (at % 2 === 1 ? narrowed(arg, written[at - 1]) : arg));
  const isResult = (at: number): boolean => at % 2 === 1 || at === args.length - 1;
  const notCondition = args.find((arg, at) => !isResult(at) && arg.type.name !== 'BOOLEAN');
  if (notCondition) fail(types.caseNotBoolean(notCondition.range ?? site.range, typeName(notCondition.type)));
  const results = args.filter((_, at) => isResult(at));
  const type = commonTypeOf(results) ?? refuseResults(results, site);
  return call(
    'CASE',
    args.map((arg, at) => (isResult(at) ? widened(arg, type) : arg)),
    type,
  );
}

function refuseResults(results: readonly Expr[], site: CallSite): never {
  const given = results.map((result) => result.type).filter((type) => type.name !== 'NULL');
  if (given.length === 0) fail(types.caseAllNull(site.range));
  const [number, timestamp] = [given.find(isNumeric), given.find(isTimestamp)];
  if (number && timestamp) refuseCast(number, timestamp, site.range);
  return fail(types.caseMixesTypes(site.range, [...new Set(given.map(typeName))].join(', ')));
}

function compileCase({ args, type }: Call, { compile }: Compiler): Evaluator {
  const last = args.length - 1;
  const parts = args.map((arg, at) => compile(arg, at % 2 === 1 || at === last ? type : undefined));
  return (row) => {
    for (let at = 0; at < last; at += 2) if (parts[at](row) === true) return parts[at + 1](row);
    return parts[last](row);
  };
}

function firstNotNull(name: string, usage: string, doc: string, signature: Signature): Definition {
  return {
    name,
    usage,
    doc,
    bind(args, site): Expr {
      if (args.every((arg) => arg.type.name === 'NULL')) refuseBareNull(args, site);
      checkArguments({ name, usage, doc, isNewer: true, ...signature }, args, site);
      if (args.some((arg) => arg.type.name === 'DATE') && args.some((arg) => isTimestamp(arg.type))) {
        fail(general.notSupported(site.range, `${name} of a DATE and a timestamp`, 'CAST them to one type.'));
      }
      const common = commonTypeOf(args) ?? fail(types.invalidArguments(site.range, name, usage));
      const hasInstant = isTimestamp(common) && args.some((arg) => arg.type.name === 'TIMESTAMP_LTZ');
      const type: SqlType = hasInstant ? { ...common, name: 'TIMESTAMP_LTZ' } : common;
      const operands = args.map((arg) => (isText(arg.type) ? arg : widened(arg, type)));
      return call(
        name,
        operands,
        nullable(
          type,
          args.every((arg) => arg.type.nullable),
        ),
      );
    },
    compile({ args, type }, { compile }): Evaluator {
      const operands = args.map((arg) => compile(arg, type));
      return (row) => {
        for (const operand of operands) {
          const value = operand(row);
          if (value !== null) return value;
        }
        return null;
      };
    },
  };
}

function extreme(name: string, sign: number, doc: string): Definition {
  const spec = { name, usage: `${name}(a, b, ...)`, doc, takes: [['ANY']], variadic: true, isNewer: true } as const;
  return {
    ...spec,
    bind(args, site): Expr {
      refuseBareNull(args, site);
      checkArguments(spec, args, site);
      const type = commonTypeOf(args);
      if (!type) {
        const other = args.find((arg) => !commonTypeOf([args[0], arg])) ?? args[0];
        fail(types.cannotOrder(site.range, fullTypeName(args[0].type), fullTypeName(other.type)));
      }
      if (type.name === 'DECIMAL' && args.some((arg) => arg.type.nullable && !sameType(arg.type, type))) {
        site.report?.(pitfalls.extremeOfNullDecimals(site.range, name));
      }
      return strictCall(name, args, type);
    },
    compile(expr, { compile }): Evaluator {
      const compare = comparator(expr.type);
      const pick = (best: Value, next: Value): Value => (sign * compare(next, best) > 0 ? next : best);
      const operands = expr.args.map((arg) => compile(arg, expr.type));
      return strictly(expr, operands, (...candidates: Value[]) => candidates.reduce(pick));
    },
  };
}

function cast(name: string, doc: string): Definition {
  return {
    name,
    usage: `${name}(x AS type)`,
    doc,
    compile(expr, { compile, context }): Evaluator {
      const [operand] = expr.args;
      if (isTimestamp(operand.type) && expr.type.name === 'DATE') {
        const read = calendarReader(expr, operand.type, context);
        return strictly(expr, [compile(operand)], (value: ExactInteger) => Math.floor(read(value) / DAY));
      }
      if (name === 'CAST') return compile({ ...operand, range: expr.range ?? operand.range }, expr.type);
      const convert = conversionOf(operand.type, expr.type, context.timeZone, true);
      return strictly(expr, [compile(operand)], convert ?? refuseCast(operand.type, expr.type, expr.range));
    },
  };
}

const IF = {
  name: 'IF',
  usage: 'IF(condition, a, b)',
  doc: 'a if the condition is TRUE, otherwise b.',
  takes: [['BOOLEAN', 'ANY', 'ANY']],
  firstForm: ['ANY_TYPE', 'NUMERIC_TYPE', 'NUMERIC_TYPE'],
} as const;

export const CONDITIONAL: readonly Definition[] = [
  {
    name: 'CASE',
    usage: 'CASE [x] WHEN ... THEN a [ELSE b] END',
    doc: 'The result of the first WHEN that holds, in the common type of all results. Without ELSE, NULL.',
    bind: bindCase,
    compile: compileCase,
  },
  {
    ...shorthand({
      ...IF,
      expand: (args, site) => strictCall('IF', args, commonTypeOf(args.slice(1)) ?? refuseArguments(IF, args, site)),
    }),
    compile: compileCase,
  },
  firstNotNull('COALESCE', 'COALESCE(a, b, ...)', 'The first that is not NULL.', { takes: [['ANY']], variadic: true }),
  firstNotNull('IFNULL', 'IFNULL(a, b)', 'b if a is NULL, otherwise a.', { takes: [['ANY', 'ANY']] }),
  shorthand({
    name: 'NULLIF',
    takesNull: true,
    usage: 'NULLIF(a, b)',
    doc: 'NULL if a equals b, otherwise a.',
    takes: [['ANY', 'ANY']],
    expand: (args, site) =>
      bindCase([EQUALS.bind(args, site), constant(null, materialized(args[0].type)), args[0]], site),
  }),
  extreme('GREATEST', 1, 'The largest, or NULL if any is NULL.'),
  extreme('LEAST', -1, 'The smallest, or NULL if any is NULL.'),
  cast('CAST', 'Converts, and fails the job if text cannot be read. See [types](types.md).'),
  cast('TRY_CAST', 'Converts, or gives NULL.'),
];
