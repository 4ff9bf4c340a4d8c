import type { SourceRange } from '../../../grammar/source.js';
import type { Expr } from '../../sql/expression.js';
import type { LogicalNode, Project } from '../logical.js';
import { project } from '../nodes.js';
import { simplifyExpression } from '../simplify/index.js';
import { isConstant } from '../simplify/traits.js';
import { filter } from './nodes.js';
import type { SubqueryList } from './scope.js';
import { holding } from './subqueries.js';

/** A Project. Flink simplifies its expressions as it builds the tree. */
export function selection(
  input: LogicalNode,
  exprs: readonly Expr[],
  names: readonly string[],
  subqueries: SubqueryList = { entries: [] },
  range?: SourceRange,
): Project {
  return holding(
    {
      ...project(
        input,
        exprs.map((expr) => simplifyExpression(expr)),
        names,
      ),
      range,
    },
    subqueries,
  );
}

/** A Filter, unless the condition is plainly true. */
export function restriction(input: LogicalNode, condition: Expr, subqueries: SubqueryList): LogicalNode {
  if (isAlways(true, condition)) return input;
  return holding(filter(input, condition), subqueries);
}

function isAlways(truth: boolean, condition: Expr): boolean {
  if (condition.kind !== 'call') return isConstant(condition, truth);
  const [operand] = condition.args;
  if (condition.name === 'NOT') return isAlways(!truth, operand);
  return condition.name === (truth ? 'IS NOT NULL' : 'IS NULL') && !operand.type.nullable;
}
