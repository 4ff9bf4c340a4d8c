import { allOf, call, columnRef, conjuncts, type Expr } from '../../../sql/expression.js';
import { BOOLEAN, type ColumnIndex } from '../../../sql/types.js';
import { namesOf, withUniqueNames } from '../../nodes.js';
import type { IntervalJoin, Join, TemporalJoin, TwoInputs, WindowJoin } from '../../physical.js';
import type { JoinType } from '../../terms.js';
import { printExpression } from '../expression.js';
import type { Section } from '../plan-line.js';
import { type Label, label, listNames } from '../step.js';
import { printWindowing } from './windows.js';

const JOIN_TYPES: Readonly<Record<JoinType, string>> = {
  inner: 'InnerJoin',
  left: 'LeftOuterJoin',
  right: 'RightOuterJoin',
  full: 'FullOuterJoin',
  semi: 'LeftSemiJoin',
  anti: 'LeftAntiJoin',
};

/** The names in a condition. A semi or anti join reads the right columns without emitting them. */
function bothSidesNames(node: TwoInputs): string[] {
  if (node.type !== 'semi' && node.type !== 'anti') return namesOf(node);
  return namesOf({ columns: withUniqueNames([...node.columns, ...node.right.columns]) });
}

/** The attributes that every kind of join has. */
export function joinAttributes(node: TwoInputs, section: Section): { joinType: string; where: string; select: string } {
  return {
    joinType: JOIN_TYPES[node.type],
    where: printExpression(node.condition, section, bothSidesNames(node)),
    select: listNames(node),
  };
}

export function keysOfSide(node: TwoInputs, side: 'left' | 'right'): ColumnIndex[] {
  return node.keys.map((key) => key[side]);
}

function printInputSpec(uniqueKey: readonly ColumnIndex[] | undefined, joinKey: readonly ColumnIndex[]): string {
  if (!uniqueKey) return 'NoUniqueKey';
  return uniqueKey.every((column) => joinKey.includes(column)) ? 'JoinKeyContainsUniqueKey' : 'HasUniqueKey';
}

export function joinLabel(node: Join, section: Section): Label {
  return label('Join', {
    ...joinAttributes(node, section),
    leftInputSpec: printInputSpec(node.uniqueKeys[0], keysOfSide(node, 'left')),
    rightInputSpec: printInputSpec(node.uniqueKeys[1], keysOfSide(node, 'right')),
  });
}

export function intervalJoinLabel(node: IntervalJoin, section: Section): Label {
  const { joinType, ...rest } = joinAttributes(node, section);
  const windowBounds = [
    `isRowTime=${node.order === 'rowtime'}`,
    `leftLowerBound=${node.lowerBound}`,
    `leftUpperBound=${node.upperBound}`,
    `leftTimeIndex=${node.leftTime}`,
    `rightTimeIndex=${node.rightTime}`,
  ].join(', ');
  return label('IntervalJoin', { joinType, windowBounds, ...rest });
}

export function windowJoinLabel(node: WindowJoin, section: Section): Label {
  return label('WindowJoin', {
    leftWindow: printWindowing(node.leftWindow, node.left),
    rightWindow: printWindowing(node.rightWindow, node.right),
    ...joinAttributes(node, section),
  });
}

/** Flink keeps the times and keys of a temporal join as one more term of its condition. */
export function temporalJoinLabel(node: TemporalJoin, section: Section): Label {
  const onLeft = (column: ColumnIndex): Expr => columnRef(node.columns, column);
  const onRight = (column: ColumnIndex): Expr => onLeft(node.left.columns.length + column);
  const marker = (name: string, args: Expr[]): Expr => call(`__TEMPORAL_JOIN_${name}`, args, BOOLEAN);
  const versioning = marker('CONDITION', [
    onLeft(node.leftTime),
    onRight(node.rightTime),
    marker('CONDITION_PRIMARY_KEY', node.primaryKey.map(onRight)),
    marker('LEFT_KEY', keysOfSide(node, 'left').map(onLeft)),
    marker('RIGHT_KEY', keysOfSide(node, 'right').map(onRight)),
  ]);
  const condition = allOf([...conjuncts(node.condition), versioning]);
  return label('TemporalJoin', joinAttributes({ ...node, condition }, section));
}
