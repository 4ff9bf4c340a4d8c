import { coerce } from '../../sql/casts/index.js';
import {
  type Call,
  columnsRead,
  type Expr,
  identityOf,
  isCall,
  mapOperands,
  operandsOf,
  sizeOf,
  TRUE,
} from '../../sql/expression.js';
import { nullable } from '../../sql/types.js';
import { and, or, truthTest } from './logic.js';
import { cannotFail, isConstant } from './traits.js';

/** Written as AND and OR, a CASE repeats each condition in every later branch. */
const MAX_SIZE_AS_LOGIC = 100;

interface Branch {
  readonly condition: Expr;
  readonly result: Expr;
}

/** Drops the branches that cannot be reached, and joins neighbours with one result. */
export function simplifyCase(expr: Call, unknownIsFalse: boolean): Expr {
  const branches: Branch[] = [];
  for (let at = 0; at < expr.args.length; at += 2) {
    const [condition, result] = at + 1 < expr.args.length ? expr.args.slice(at, at + 2) : [TRUE, expr.args[at]];
    if (isConstant(condition, false) || isConstant(condition, null)) continue;
    const previous = branches.at(-1);
    if (previous && identityOf(previous.result) === identityOf(result) && cannotFail(condition)) {
      branches[branches.length - 1] = { condition: or([previous.condition, condition], true), result };
    } else {
      branches.push({ condition, result });
    }
    if (isConstant(branches[branches.length - 1].condition, true)) break;
  }
  if (branches.length === 1) return coerce(branches[0].result, nullable(expr.type, branches[0].result.type.nullable));
  const args = branches.flatMap(({ condition, result }) =>
    isConstant(condition, true) ? [result] : [condition, result],
  );
  const shorter = { ...expr, args };
  const suitsLogic = expr.type.name === 'BOOLEAN' && sizeOf(shorter) <= MAX_SIZE_AS_LOGIC && args.every(cannotFail);
  return suitsLogic ? asLogic(branches, unknownIsFalse) : shorter;
}

function asLogic(branches: readonly Branch[], unknownIsFalse: boolean): Expr {
  const missed: Expr[] = [];
  const options = branches.map(({ condition, result }) => {
    const option = and([truthTest('IS TRUE', condition, unknownIsFalse), result, ...missed], unknownIsFalse);
    missed.push(truthTest('IS NOT TRUE', condition, unknownIsFalse));
    return option;
  });
  return or(options, unknownIsFalse);
}

export function simplifyIf(expr: Call): Expr {
  const [condition, whenTrue, otherwise] = expr.args;
  if (condition.kind !== 'constant') return expr;
  const result = condition.value ? whenTrue : otherwise;
  return coerce(result, nullable(expr.type, result.type.nullable));
}

/** Nothing after an argument that cannot be NULL is ever used. */
export function simplifyCoalesce(expr: Call): Expr {
  const last = expr.args.findIndex((arg) => !arg.type.nullable);
  const args = last < 0 ? expr.args : expr.args.slice(0, last + 1);
  return args.length === 1 ? coerce(args[0], expr.type) : { ...expr, args };
}

/** Moves a test of a CASE into its branches, where it often meets constants. */
export function testInsideCase(test: Expr): Expr | undefined {
  const isTest =
    test.kind === 'search' || (test.kind === 'call' && !['CASE', 'AND', 'OR', 'COALESCE'].includes(test.name));
  if (!isTest || test.type.name !== 'BOOLEAN') return undefined;
  const [tested, ...others] = operandsOf(test).filter((operand) => isCall(operand, 'CASE'));
  if (!tested || others.length > 0) return undefined;
  // An equality between two columns' expressions may be a join key.
  if (isCall(test, '=') && test.args.every((arg) => columnsRead([arg]).length > 0)) return undefined;
  const args = tested.args.map((arg, at) =>
    isResultOfCase(tested, at) ? mapOperands(test, (operand) => (operand === tested ? arg : operand)) : arg,
  );
  return { ...tested, args, type: test.type };
}

export function isResultOfCase({ args }: Call, at: number): boolean {
  return at % 2 === 1 || at === args.length - 1;
}
