import type { LogicalNode } from '../logical.js';

/** Nodes never change, so a fact about one is worked out once. */
export function cached<Fact>(workOut: (node: LogicalNode) => Fact): (node: LogicalNode) => Fact {
  const facts = new WeakMap<LogicalNode, Fact>();
  return (node) => {
    if (!facts.has(node)) facts.set(node, workOut(node));
    return facts.get(node) as Fact;
  };
}
