// An outer join whose padded side is not read can only repeat the other side's rows.
import { columnsRead } from '../../sql/expression.js';
import type { Join, LogicalNode } from '../logical.js';
import { holds, isUniqueOn, joinKeysOf } from '../metadata/keys.js';
import { indexesOf, replaceInputs } from '../nodes.js';
import { withoutProject } from './aggregates.js';
import type { Rule } from './engine.js';
import { overNarrowed } from './projects.js';

/** It repeats none if each row has at most one match. */
export const removeUnusedJoin: Rule = (node) =>
  withoutJoin(node, (join, padded) => {
    const joinKey = joinKeysOf(join).map((key) => key[padded]);
    return isUniqueOn(join[padded], joinKey);
  });

/** Repeats do not matter to an aggregate of distinct values. */
export const removeJoinBelowDistinct: Rule = (node) => {
  if (node.kind !== 'aggregate' || !node.calls.every((call) => call.distinct)) return undefined;
  const isPlain = node.input.kind === 'project' && node.input.exprs.every((expr) => expr.kind === 'column');
  const input = isPlain ? withoutJoin(node.input, () => true) : undefined;
  return input && (input.kind === 'project' ? withoutProject(node, input) : replaceInputs(node, () => input));
};

function withoutJoin(
  node: LogicalNode,
  canGo: (join: Join, padded: 'left' | 'right') => boolean,
): LogicalNode | undefined {
  if (node.kind !== 'project' || node.input.kind !== 'join' || node.input.temporal) return undefined;
  const join = node.input;
  if (join.type !== 'left' && join.type !== 'right') return undefined;
  const kept = indexesOf(join.columns).filter((index) => index < join.left.columns.length === (join.type === 'left'));
  const isUnused = holds(kept, columnsRead(node.exprs)) && canGo(join, join.type === 'left' ? 'right' : 'left');
  return isUnused ? overNarrowed(node, join[join.type], kept) : undefined;
}
