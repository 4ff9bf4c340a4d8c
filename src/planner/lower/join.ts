import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { joins } from '../../diagnostics/planning-joins.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { allOf, conjuncts, type Expr } from '../../sql/expression.js';
import { changesOf } from '../changelog/changes.js';
import { requireInserts } from '../changelog/refusal.js';
import { canOmitUpdateBefore } from '../changelog/update-before.js';
import { namesReplacedRow } from '../changelog/upserts.js';
import { intervalBounds } from '../interval-bounds.js';
import { equalColumns } from '../join-condition.js';
import type { Join } from '../logical.js';
import { holds, joinKeysOf, type Key, storageKeyOf } from '../metadata/keys.js';
import { windowJoinOf } from '../metadata/windows.js';
import type { PhysicalNode, TwoInputs } from '../physical.js';
import type { Lowering } from './lowering.js';

export function lowerJoin(node: Join, lowering: Lowering): PhysicalNode {
  const { updateBefore } = lowering.changelog;
  if (node.temporal) {
    const primaryKey = versionKeyOf(node);
    // A version that a filter drops would end the one before it at an unknown time.
    if (!canOmitUpdateBefore(node.right))
      fail(
        general.notSupported(
          node.range,
          'A temporal join with a view that filters its versions',
          'Move that condition into ON.',
        ),
      );
    return { kind: 'temporalJoin', ...twoInputs(node, lowering, [updateBefore, false]), ...node.temporal, primaryKey };
  }
  const windows = windowJoinOf(node);
  if (windows) {
    const common = twoInputs({ ...node, condition: windows.condition }, lowering, [true, true]);
    return { kind: 'windowJoin', ...overInserts(common, 'WindowJoin'), ...windows };
  }
  const bounds = intervalBounds(node);
  if (bounds) {
    const common = overInserts(twoInputs(node, lowering, [true, true]), 'IntervalJoin');
    // Equal times are an interval of no length, not a key.
    const keys = common.keys.filter((key) => key.left !== bounds.leftTime || key.right !== bounds.rightTime);
    const residual = keys.length < common.keys.length ? node.condition : common.residual;
    return { kind: 'intervalJoin', ...common, ...bounds, keys, residual };
  }

  const [left, right] = (['left', 'right'] as const).map((side) => {
    const input = node[side];
    const key = storageKeyOf(
      input,
      joinKeysOf(node).map((pair) => pair[side]),
    );
    const getsUpserts = lowering.mode === 'streaming' && !updateBefore && changesOf(input).updates;
    const wouldLoseRows = getsUpserts && !(key && namesReplacedRow(input, key));
    if (wouldLoseRows) lowering.report(ranking.retractionsLost(node.range));
    return { key, updateBefore: updateBefore || wouldLoseRows };
  });
  const common = twoInputs(node, lowering, [left.updateBefore, right.updateBefore]);
  return { kind: 'join', ...common, uniqueKeys: [left.key, right.key] };
}

function twoInputs(node: Join, lowering: Lowering, updateBefore: readonly [boolean, boolean]): TwoInputs {
  const { type, condition, columns, range } = node;
  const others: Expr[] = conjuncts(condition).filter((term) => !equalColumns(term, node.left.columns.length));
  return {
    type,
    left: lowering.input(node.left, updateBefore[0]),
    right: lowering.input(node.right, updateBefore[1]),
    condition,
    keys: joinKeysOf(node),
    residual: others.length ? allOf(others) : undefined,
    columns,
    range,
    changelog: lowering.changelog,
  };
}

function overInserts(join: TwoInputs, operator: string): TwoInputs {
  for (const input of [join.left, join.right]) requireInserts(input, { operator, range: join.range });
  return join;
}

function versionKeyOf(node: Join): Key {
  const pairs = joinKeysOf(node);
  if (pairs.length === 0) fail(joins.temporalJoinWithoutEquality(node.range));
  const joined = pairs.map((pair) => pair.right);
  const key = storageKeyOf(node.right, joined);
  if (!key) fail(joins.temporalJoinWithoutKey(node.range));
  if (holds(joined, key)) return key;
  const { left, right } = node;
  const equalities = pairs.map((pair) => `${left.columns[pair.left].name}=${right.columns[pair.right].name}`);
  const names = key.map((index) => node.columns[left.columns.length + index].name);
  return fail(joins.temporalKeyNotJoined(node.range, names, equalities));
}
