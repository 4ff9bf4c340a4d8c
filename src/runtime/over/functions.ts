import type { OverFunction, OverWindow } from '../../planner/terms.js';
import type { Column } from '../../sql/types.js';
import type { Row, Value } from '../../sql/values.js';
import { Accumulators, type AggregateState, argumentReader } from '../accumulators.js';

/** Where a row stands in its partition. Positions count from 0, and peers are rows that the order cannot tell apart. */
export interface Place {
  readonly position: number;
  readonly firstPeer: number;
  /** How many sets of peers come before its own. */
  readonly earlierPeerSets: number;
  rowAt(position: number): Row | undefined;
}

type Positional = (place: Place, row: Row) => Value;

const POSITIONAL: Record<string, ((call: OverFunction) => Positional) | undefined> = {
  ROW_NUMBER: () => (place) => place.position + 1,
  RANK: () => (place) => place.firstPeer + 1,
  DENSE_RANK: () => (place) => place.earlierPeerSets + 1,
  LAG: (call) => neighbour(call, -1),
  LEAD: (call) => neighbour(call, 1),
};

function neighbour({ args }: OverFunction, direction: number): Positional {
  const [read, offsetOf = (): Value => 1, defaultOf = (): Value => null] = args.map(argumentReader);
  return (place, row) => {
    const offset = offsetOf(row);
    if (offset === null) return null;
    const other = place.rowAt(place.position + direction * Number(offset));
    return other ? read(other) : defaultOf(row);
  };
}

/** The functions of one window: aggregates, which see the frame, and those that depend on the row's place alone. */
export class OverFunctions {
  readonly accumulators: Accumulators;
  readonly aggregates: readonly OverFunction[];
  /** How many rows back a LAG can look. */
  readonly reach: number;
  private readonly positional: readonly (Positional | undefined)[];

  constructor({ functions }: OverWindow, input: readonly Column[], retracts: boolean) {
    this.positional = functions.map((call) => POSITIONAL[call.name]?.(call));
    this.aggregates = functions.filter((_, slot) => !this.positional[slot]);
    this.accumulators = new Accumulators(
      this.aggregates.map((call) => ({ ...call, retracts })),
      input,
    );
    this.reach = Math.max(0, ...functions.filter((call) => call.name === 'LAG').map(reachOf));
  }

  /** The row, then each function's value. */
  output(row: Row, place: Place, frame: AggregateState): Row {
    if (this.aggregates.length === this.positional.length) return this.accumulators.results(frame, row);
    const aggregated = this.accumulators.results(frame);
    const output = row.slice();
    let slot = 0;
    for (const positional of this.positional) output.push(positional ? positional(place, row) : aggregated[slot++]);
    return output;
  }
}

function reachOf({ args: [, offset] }: OverFunction): number {
  if (offset === undefined) return 1;
  return typeof offset === 'number' ? Infinity : Number(offset.value);
}
