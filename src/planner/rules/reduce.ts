// Simplifies expressions, using what the filters below have established.
import { type Expr, identityOf, isCall, mapOperands, operandsOf } from '../../sql/expression.js';
import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import { constantsOf, predicatesOf, predicatesOfInputs } from '../metadata/predicates.js';
import { emptyLike, namesOf, projectIfNeeded } from '../nodes.js';
import { type Knowledge, simplifyCondition, simplifyExpression } from '../simplify/index.js';
import { pullFactors } from '../simplify/normal-form.js';
import { isConstant } from '../simplify/traits.js';
import type { Rule } from './engine.js';

export const reduceProject: Rule = (node, context) => {
  if (node.kind !== 'project') return undefined;
  const knowledge = withoutKeyOnlyConstants(knowing(predicatesOf(node.input), context), node.exprs);
  const exprs = node.exprs.map((expr) => simplifyExpression(expr, knowledge));
  return exprs.every((expr, at) => same(expr, node.exprs[at]))
    ? undefined
    : projectIfNeeded(node.input, exprs, namesOf(node));
};

export const reduceFilter: Rule = (node, context) => {
  if (node.kind !== 'filter') return undefined;
  const condition = reduced(node.condition, knowing(predicatesOf(node.input), context));
  if (isConstant(condition, true)) return node.input;
  return isConstant(condition, false) ? emptyLike(node) : withCondition(node, condition);
};

export const reduceJoin: Rule = (node, context) => {
  if (node.kind !== 'join') return undefined;
  // A temporal join finds its versions by key, so the key's equality must stay.
  return withCondition(node, reduced(node.condition, knowing(node.temporal ? [] : predicatesOfInputs(node), context)));
};

function knowing(predicates: readonly Expr[], { timeZone, report }: PlanningContext): Knowledge {
  return { timeZone, report, predicates, constants: constantsOf(predicates) };
}

/** Flink does not look for constants among a window's keys. It only replaces those that it has found elsewhere. */
function withoutKeyOnlyConstants(knowledge: Knowledge, exprs: readonly Expr[]): Knowledge {
  if (!knowledge.constants?.size) return knowledge;
  const found = new Set<string>();
  const visit = (expr: Expr): void => {
    found.add(identityOf(expr));
    (expr.kind === 'over' ? expr.args : operandsOf(expr)).forEach(visit);
  };
  exprs.forEach(visit);
  return { ...knowledge, constants: new Map([...knowledge.constants].filter(([identity]) => found.has(identity))) };
}

function reduced(condition: Expr, knowledge: Knowledge): Expr {
  return simplifyCondition(pullFactors(simplifyCondition(condition, knowledge)));
}

function withCondition(node: LogicalNode & { kind: 'filter' | 'join' }, condition: Expr): LogicalNode | undefined {
  return same(condition, node.condition) ? undefined : { ...node, condition };
}

/** Flink sees no change where an AND or OR of two terms has only been turned round, and keeps the order as written. */
function same(a: Expr, b: Expr): boolean {
  return identityOf(a) === identityOf(b) || identityOf(inFixedOrder(a)) === identityOf(inFixedOrder(b));
}

function inFixedOrder(expr: Expr): Expr {
  const ordered = mapOperands(expr, inFixedOrder);
  if ((!isCall(ordered, 'AND') && !isCall(ordered, 'OR')) || ordered.args.length !== 2) return ordered;
  const [first, second] = ordered.args;
  return identityOf(first) <= identityOf(second) ? ordered : { ...ordered, args: [second, first] };
}
