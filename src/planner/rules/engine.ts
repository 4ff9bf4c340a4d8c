import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import { replaceInputs } from '../nodes.js';

/** Gives a plan with the same result and as many columns, or nothing where it does not apply. */
export type Rule = (node: LogicalNode, context: PlanningContext) => LogicalNode | undefined;

export type Pass = readonly Rule[] | { readonly fromRoot: Rule };

export function applyPass(root: LogicalNode, pass: Pass, context: PlanningContext): LogicalNode {
  return 'fromRoot' in pass ? applyFromRoot(root, pass.fromRoot, context) : applyRules(root, pass, context);
}

/** Applies the rules from the leaves up, until none of them applies anywhere. */
function applyRules(root: LogicalNode, rules: readonly Rule[], context: PlanningContext): LogicalNode {
  const settled = new Set<LogicalNode>();
  const settle = (start: LogicalNode): LogicalNode => {
    if (settled.has(start)) return start;
    const node = replaceInputs(start, settle);
    for (const rule of rules) {
      const replacement = rule(node, context);
      if (replacement) return settle(replacement);
    }
    settled.add(node);
    return node;
  };
  return settle(root);
}

/** Applies a rule once to each node, while the columns below it still have their names. */
function applyFromRoot(node: LogicalNode, rule: Rule, context: PlanningContext): LogicalNode {
  return replaceInputs(rule(node, context) ?? node, (input) => applyFromRoot(input, rule, context));
}
