import type { TwoInputs } from '../../planner/physical.js';
import { compileExpression } from '../../sql/compile.js';
import type { Evaluator } from '../../sql/evaluation.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Row, Value } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import type { OperatorContext } from '../operator.js';

/** One input of a join. Its methods take a row of this input first, and give rows with the left columns first. */
export interface JoinSide {
  readonly name: 'left' | 'right';
  /** Its rows are emitted even without a match. */
  readonly isOuter: boolean;
  readonly keyColumns: readonly ColumnIndex[];
  keyOf(row: Row): Key;
  /** A NULL key equals nothing. */
  canMatch(row: Row): boolean;
  /** Tests two rows whose keys are equal. */
  matches(row: Row, other: Row): boolean;
  joined(row: Row, other: Row): Row;
  padded(row: Row): Row;
}

export function joinSides(node: TwoInputs, context: OperatorContext): [JoinSide, JoinSide] {
  const matches = matcher(node, context);
  const noLeft = node.left.columns.map(() => null);
  const noRight = node.right.columns.map(() => null);
  return [
    {
      ...keysOf(node, 'left'),
      matches,
      joined: (left, right) => left.concat(right),
      padded: (left) => left.concat(noRight),
    },
    {
      ...keysOf(node, 'right'),
      matches: (right, left) => matches(left, right),
      joined: (right, left) => left.concat(right),
      padded: (right) => [...noLeft, ...right],
    },
  ];
}

function keysOf({ keys, type }: TwoInputs, name: JoinSide['name']): Omit<JoinSide, 'matches' | 'joined' | 'padded'> {
  const keyColumns = keys.map((key) => key[name]);
  const required = keys.filter((key) => !key.nullsMatch).map((key) => key[name]);
  return {
    name,
    isOuter: type === name || type === 'full',
    keyColumns,
    keyOf: keySelector(keyColumns),
    canMatch(row) {
      for (const column of required) if (row[column] === null) return false;
      return true;
    },
  };
}

/** Every pair that a join considers passes through here, so this is where a runaway join can be stopped. */
function matcher(node: TwoInputs, context: OperatorContext): (left: Row, right: Row) => boolean {
  const { timeZone, now, stillWorking } = context;
  const test: Evaluator | undefined =
    node.residual && compileExpression(node.residual, { timeZone, now, watermark: () => null });
  const pair: Value[] = [...node.left.columns, ...node.right.columns].map(() => null);
  return (left, right) => {
    stillWorking();
    if (!test) return true;
    for (let column = 0; column < left.length; column++) pair[column] = left[column];
    for (let column = 0; column < right.length; column++) pair[left.length + column] = right[column];
    return test(pair) === true;
  };
}

/** For notes. */
export function describeMatches(count: number): string {
  return count === 0 ? 'no match' : count === 1 ? '1 match' : `${count} matches`;
}
