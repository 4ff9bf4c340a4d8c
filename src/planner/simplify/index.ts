import type { Report } from '../../diagnostics/diagnostic.js';
import {
  type Call,
  type Constant,
  call,
  conjuncts,
  constant,
  type Expr,
  FALSE,
  identityOf,
  isCall,
  mapOperands,
  TRUE,
} from '../../sql/expression.js';
import { BOOLEAN, isInteger, isNumeric, sameType, timeAttributeOf } from '../../sql/types.js';
import { asBound, isComparison } from './comparisons.js';
import { isResultOfCase, simplifyCase, simplifyCoalesce, simplifyIf, testInsideCase } from './conditionals.js';
import { fold } from './fold.js';
import { outcomeOf } from './implication.js';
import { and, not, nullTest, or, truthTest } from './logic.js';
import { simplestForm } from './search.js';
import { isConstant, isDeterministic, MAX_COMPARED_TERMS, passesNullOn } from './traits.js';

export interface Knowledge {
  /** With a time zone, calls on constants are worked out. Without, only comparisons and casts of constants are. */
  readonly timeZone?: string;
  readonly report?: Report;
  /** What is known of the row, by the identity of an expression. */
  readonly constants?: ReadonlyMap<string, Constant>;
  /** Conditions that the row is known to meet. */
  readonly predicates?: readonly Expr[];
}

/** An equal expression of the same type, in the form that Flink's optimizer prefers. */
export function simplifyExpression(expr: Expr, knowledge: Knowledge = {}): Expr {
  const simple = simplify(expr, false, knowledge);
  const isLogic = expr.type.name === 'BOOLEAN' && simple.kind !== 'constant';
  return expr.type.nullable && !simple.type.nullable && !isLogic
    ? { ...call('CAST', [simple], expr.type), range: expr.range }
    : simple;
}

/** The same for a condition, which may give FALSE in place of NULL. */
export function simplifyCondition(expr: Expr, knowledge: Knowledge = {}): Expr {
  return simplify(expr, true, knowledge);
}

function simplify(expr: Expr, unknownIsFalse: boolean, knowledge: Knowledge): Expr {
  const known = knowledge.constants?.size ? knowledge.constants.get(identityOf(expr)) : undefined;
  const opened = (knowledge.timeZone && testInsideCase(expr)) || expr;
  const simple = known ?? simplifyTop(simplifyOperands(opened, unknownIsFalse, knowledge), unknownIsFalse, knowledge);
  if (unknownIsFalse && isConstant(simple, null)) return FALSE;
  return simple.range || !expr.range ? simple : { ...simple, range: expr.range };
}

function simplifyOperands(expr: Expr, unknownIsFalse: boolean, knowledge: Knowledge): Expr {
  if (isCall(expr, 'CASE')) {
    return {
      ...expr,
      args: expr.args.map((arg, at) =>
        simplify(arg, unknownIsFalse || !isResultOfCase(expr, at), { ...knowledge, predicates: [] }),
      ),
    };
  }
  if (unknownIsFalse && isCall(expr, 'AND')) return { ...expr, args: simplifyTerms(conjuncts(expr), knowledge) };
  if (expr.kind === 'over')
    return knowledge.timeZone ? mapOperands(expr, (operand) => simplifyExpression(operand, knowledge)) : expr;
  const inherits = (unknownIsFalse && isCall(expr, 'OR')) || isCall(expr, 'IS TRUE') || isCall(expr, 'IS NOT TRUE');
  const condition = isCall(expr, 'IF') ? expr.args[0] : undefined;
  return mapOperands(expr, (operand) => simplify(operand, inherits || operand === condition, knowledge));
}

/** The plain comparisons among the terms of an AND are known to hold while its other terms are simplified. */
function simplifyTerms(terms: readonly Expr[], knowledge: Knowledge): Expr[] {
  const bounds = terms.map((term) => (asBound(term) ? simplify(term, true, knowledge) : undefined));
  const predicates = [...(knowledge.predicates ?? []), ...bounds.filter((term) => term !== undefined)].slice(
    0,
    MAX_COMPARED_TERMS,
  );
  return terms.map((term, at) => bounds[at] ?? simplify(term, true, { ...knowledge, predicates }));
}

function simplifyTop(expr: Expr, unknownIsFalse: boolean, { timeZone, report, predicates = [] }: Knowledge): Expr {
  if (expr.kind === 'search') {
    return expr.operand.kind === 'constant' ? fold(expr, timeZone ?? 'UTC') : simplestForm(expr, unknownIsFalse);
  }
  if (expr.kind !== 'call') return expr;
  const simple = decidedBy(predicates, expr, unknownIsFalse) ?? simplifyCall(expr, unknownIsFalse);
  if (simple.kind !== 'call') return simple;
  if (isCall(simple, 'COALESCE')) return timeZone ? fold(simplifyCoalesce(simple), timeZone, report) : simple;
  if (timeZone) return fold(simple, timeZone, report);
  const isPlain = [simple, ...simple.args].every(({ type }) => type.name !== 'TIMESTAMP_LTZ');
  return isPlain && (isComparison(simple) || simple.name === 'CAST') ? fold(simple, 'UTC') : simple;
}

/** What is left of a test whose outcome follows from what is known. */
function decidedBy(predicates: readonly Expr[], test: Call, unknownIsFalse: boolean): Expr | undefined {
  if (test.name === 'IS NOT NULL') {
    return predicates.some((known) => identityOf(known) === identityOf(test)) ? TRUE : undefined;
  }
  const outcome = outcomeOf(test, predicates);
  const operand = asBound(test)?.operand;
  return operand && outcome !== undefined ? unlessNull(outcome, operand, unknownIsFalse) : undefined;
}

function unlessNull(outcome: boolean, operand: Expr, unknownIsFalse: boolean): Expr {
  const terms = [nullTest(outcome ? 'IS NOT NULL' : 'IS NULL', operand), constant(null, BOOLEAN)];
  return (outcome ? or : and)(terms, unknownIsFalse);
}

function simplifyCall(expr: Call, unknownIsFalse: boolean): Expr {
  const [first] = expr.args;
  if (passesNullOn(expr) && expr.args.some((arg) => isConstant(arg, null))) return constant(null, expr.type);
  switch (expr.name) {
    case 'AND':
      return and(expr.args, unknownIsFalse);
    case 'OR':
      return or(expr.args, unknownIsFalse);
    case 'NOT':
      return not(first, unknownIsFalse);
    case 'IS NULL':
    case 'IS NOT NULL':
      return nullTest(expr.name, first);
    case 'IS TRUE':
    case 'IS NOT TRUE':
    case 'IS FALSE':
    case 'IS NOT FALSE':
      return truthTest(expr.name, first, unknownIsFalse);
    case 'CASE':
      return simplifyCase(expr, unknownIsFalse);
    case 'IF':
      return simplifyIf(expr);

    case 'CAST':
    case 'TRY_CAST':
      return simplifyCast(expr);
    case '+':
    case '-':
    case '*':
    case '/':
      return withoutNeutralOperand(expr);
    default:
      return isComparison(expr) ? simplifyComparison(expr, unknownIsFalse) : expr;
  }
}

function simplifyCast(expr: Call): Expr {
  const [inner] = expr.args;
  const undoesWidening =
    isCall(inner, 'CAST') &&
    inner.type.name === 'BIGINT' &&
    isInteger(expr.type) &&
    sameType(inner.args[0].type, expr.type);
  const operand = undoesWidening ? inner.args[0] : inner;
  const isIdle = sameType(operand.type, expr.type) && timeAttributeOf(operand.type) === timeAttributeOf(expr.type);
  return isIdle && (expr.type.nullable || !operand.type.nullable) ? operand : expr;
}

function withoutNeutralOperand(expr: Call): Expr {
  const [only] = expr.args;
  if (expr.name === '-' && expr.args.length === 1 && isCall(only, '-') && only.args.length === 1) return only.args[0];
  if (expr.args.length !== 2 || !expr.args.every((arg) => isNumeric(arg.type))) return expr;
  const neutral = expr.name === '+' || expr.name === '-' ? 0 : 1;
  const isNeutral = (arg: Expr): boolean =>
    arg.kind === 'constant' && arg.value === neutral * (arg.type.name === 'DECIMAL' ? 10 ** arg.type.scale : 1);
  const [left, right] = expr.args;
  const commutes = expr.name === '+' || expr.name === '*';
  const kept = isNeutral(right) ? left : commutes && isNeutral(left) ? right : undefined;
  if (!kept) return expr;
  return sameType(kept.type, expr.type) ? kept : call('CAST', [kept], expr.type);
}

function simplifyComparison(expr: Call, unknownIsFalse: boolean): Expr {
  const [left, right] = expr.args;
  if (identityOf(left) === identityOf(right) && isDeterministic(left) && left.kind !== 'constant') {
    return unlessNull(expr.name.includes('='), left, unknownIsFalse);
  }
  if (left.type.name !== 'BOOLEAN' || (expr.name !== '=' && expr.name !== '<>')) return expr;
  const [flag, other] = right.kind === 'constant' ? [right, left] : [left, right];
  if (flag.kind !== 'constant') return expr;
  return (flag.value === true) === (expr.name === '=') ? other : not(other, unknownIsFalse);
}
