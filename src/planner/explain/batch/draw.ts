// Draws a batch plan as the cheapest arrangement of its nodes.

import { namesOf } from '../../nodes.js';
import type { Calc, PhysicalNode, Union } from '../../physical.js';
import { isWork } from '../../rules/calcs.js';
import { inputsOf } from '../../tree.js';
import { printExpression } from '../expression.js';
import { printSelect } from '../labels/aggregates.js';
import { calcLabel, unionLabel, valuesLabel } from '../labels/rows.js';
import { printUntypedLiteral } from '../literal.js';
import { type Label, label, type Step } from '../step.js';
import { streamingLabel } from '../streaming.js';
import { groupAggregate, groupWindowAggregate } from './aggregates.js';
import { reduceKeys } from './determined-keys.js';
import { type Expand, isExpand, removeDistinctCalls } from './distinct-calls.js';
import { Estimates } from './estimates.js';
import type { RowCounts } from './file-sizes.js';
import { join } from './joins.js';
import { copiedColumn } from './lineage.js';
import { limit, rank, sort } from './orderings.js';
import { overAggregate } from './over.js';
import { rewriteAggregates } from './rewriting.js';
import { cheapestPlan, type Layout, layoutBelow, type Relation, unordered, way } from './search.js';

export function drawBatch(root: PhysicalNode, rowCounts: RowCounts): Step {
  const rewritten = rewriteAggregates(rewriteAggregates(root, removeDistinctCalls), reduceKeys);
  return cheapestPlan(relationOf(rewritten, new Estimates(rowCounts)));
}

function relationOf(node: PhysicalNode, estimates: Estimates): Relation {
  const rows = estimates.rows(node);
  const inputs = (isExpand(node) ? [node.copied] : inputsOf<PhysicalNode>(node)).map((input) =>
    relationOf(input, estimates),
  );
  const [input] = inputs;
  const plainly = (describe: Step['label']): Relation =>
    unordered(node, rows, () => [
      way(
        node,
        describe,
        0,
        inputs.map((from) => ({ from })),
      ),
    ]);
  switch (node.kind) {
    case 'values':
      return plainly((section) => valuesLabel(node, section, 'batch'));
    case 'calc':
      return calc(node, input, rows);
    case 'union':
      return isExpand(node) ? plainly(() => expandLabel(node)) : union(node, inputs, rows);
    case 'sort':
      return sort(node, input);
    case 'limit':
      return limit(node, input, rows);
    case 'rank':
      return rank(node, input, estimates);
    case 'groupAggregate':
      return groupAggregate(node, input, estimates);
    case 'windowAggregate':
      return groupWindowAggregate(node, input, estimates);
    case 'overAggregate':
      return overAggregate(node, input);
    case 'join':
      return join(node, { left: input, right: inputs[1] }, estimates);
    default:
      // Scans, window functions and sinks print alike in both modes; the other kinds are streaming only.
      return plainly((section) => streamingLabel(node, section));
  }
}

/** Keeps the layout of the columns that it copies, so an Exchange or a Sort may go below it. */
function calc(node: Calc, from: Relation, rows: number): Relation {
  const computed = node.exprs.filter(isWork);
  const below = (need: Layout): Layout | undefined => layoutBelow(need, (column) => copiedColumn(node, column));
  return {
    node,
    rows,
    settlesForSpread: (need) => !below(need),
    ways: (need) => {
      const passing = below(need);
      if (!passing) return [];
      return [way(node, (section) => calcLabel(node, section), rows * computed.length, [{ from, passing }])];
    },
  };
}

function union(node: Union, inputs: readonly Relation[], rows: number): Relation {
  return {
    node,
    rows,
    ways: ({ spread, order }) => {
      if (order?.length || spread === 'single') return [];
      const passing = { spread: typeof spread === 'object' ? { ...spread, exact: true } : spread };
      return [
        way(
          node,
          () => unionLabel(node),
          0,
          inputs.map((from) => ({ from, passing })),
        ),
      ];
    },
  };
}

function expandLabel({ inputs, copied, columns }: Expand): Label {
  const names = namesOf(copied);
  const copies = inputs.map(({ exprs }) => {
    const items = exprs.map((expr) =>
      expr.kind === 'constant' ? printUntypedLiteral(expr) : printExpression(expr, 'physical', names),
    );
    return `{${printSelect(items, namesOf({ columns }))}}`;
  });
  return label('Expand', { projects: copies.join(', ') });
}
