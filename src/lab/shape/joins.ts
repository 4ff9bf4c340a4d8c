import type { IntervalJoin, Join, TemporalJoin, WindowJoin } from '../../planner/physical.js';
import type { JoinType } from '../../planner/terms.js';
import { nodesOf } from '../../planner/tree.js';
import { conjuncts } from '../../sql/expression.js';
import { duration } from './durations.js';
import { clockFact, fact, NOTHING, windowFacts } from './facts.js';
import { essenceOf, type Lineage, lineageOf, readsOf } from './lineage.js';
import type { Traced } from './operators.js';
import { type Fact, factOf, type OperatorShape } from './shape.js';

type AnyJoin = Join | IntervalJoin | WindowJoin | TemporalJoin;

/** Orders the inputs of a node to which their order means nothing. */
export function bySources(a: OperatorShape, b: OperatorShape): number {
  const [first, second] = [a, b].map((root) =>
    nodesOf(root)
      .map(({ kind, facts }) => (kind === 'scan' ? facts[0].essence : kind))
      .join(),
  );
  return first < second ? -1 : first > second ? 1 : 0;
}

/** `a JOIN b` and `b JOIN a` have one shape, and so have `a LEFT JOIN b` and `b RIGHT JOIN a`. */
export function traceJoin(node: AnyJoin, left: Traced, right: Traced): Traced {
  const { kind, type } = node;
  const isSymmetric = kind !== 'temporalJoin' && (type === 'inner' || type === 'full');
  const swaps = isSymmetric ? bySources(left.operator, right.operator) > 0 : type === 'right';
  const both = [...left.columns, ...right.columns].map((column): Lineage => ({ ...column, isUnique: false }));
  const width = left.columns.length;
  const equalities = (show: (column: Lineage) => string): string =>
    node.keys
      .map((key) =>
        [both[key.left], both[width + key.right]]
          .map(show)
          .sort()
          .join(key.nullsMatch ? ' IS NOT DISTINCT FROM ' : ' = '),
      )
      .sort()
      .join(' AND ') || NOTHING;
  const tests = conjuncts(node.residual).map((term) => lineageOf(term, both));
  const facts = [
    fact('wrongJoinType', describeJoin(type, (swaps ? right : left).operator)),
    fact(
      'wrongJoinKeys',
      equalities(({ text }) => text),
      { essence: equalities(essenceOf), at: node.condition.range },
    ),
    ...timeFacts(node, left, right, swaps),
    fact(
      'wrongJoinCondition',
      tests
        .map(({ text }) => text)
        .sort()
        .join(' AND ') || NOTHING,
      {
        essence: readsOf(tests).join(),
        at: node.residual?.range,
      },
    ),
  ];
  // Either side's key gives the same value.
  for (const key of type === 'inner' ? node.keys : []) {
    const pair = [both[key.left], both[width + key.right]];
    const chosen = { ...(pair[0].text < pair[1].text ? pair[0] : pair[1]), isKey: true };
    both[key.left] = chosen;
    both[width + key.right] = chosen;
  }
  const inputs = swaps ? [right.operator, left.operator] : [left.operator, right.operator];
  return {
    operator: { kind, facts, filters: [], inputs, at: node.range },
    columns: both.slice(0, node.columns.length),
  };
}

function describeJoin(type: JoinType, kept: OperatorShape): string {
  const sources = nodesOf(kept).flatMap((operator) => factOf(operator, 'wrongSource')?.text ?? []);
  const outer = `an outer join that keeps every row from ${sources.join(' and ') || 'VALUES'}`;
  return {
    inner: 'an inner join',
    left: outer,
    right: outer,
    full: 'a full outer join',
    semi: 'a test for a match (IN or EXISTS)',
    anti: 'a test for no match (NOT IN or NOT EXISTS)',
  }[type];
}

function timeFacts(node: AnyJoin, left: Traced, right: Traced, swaps: boolean): Fact[] {
  switch (node.kind) {
    case 'join':
      return [];
    case 'windowJoin':
      return windowFacts(node.leftWindow, node.left.columns, left.columns);
    case 'temporalJoin':
      return [fact('wrongTimeColumn', left.columns[node.leftTime].text)];
    case 'intervalJoin': {
      const times = [left.columns[node.leftTime], right.columns[node.rightTime]];
      const [first, second] = swaps ? times.reverse() : times;
      const [least, most] = swaps ? [-node.upperBound, -node.lowerBound] : [node.lowerBound, node.upperBound];
      const interval = `${first.text} minus ${second.text} from ${duration(least)} to ${duration(most)}`;
      return [clockFact(node.order, first), fact('wrongJoinInterval', interval, { at: node.condition.range })];
    }
  }
}
