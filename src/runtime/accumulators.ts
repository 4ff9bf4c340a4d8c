import type { SourceRange } from '../../grammar/source.js';
import type { Aggregator } from '../sql/aggregates/definition.js';
import { aggregatorOf } from '../sql/aggregates/index.js';
import type { Constant } from '../sql/expression.js';
import type { Column, ColumnIndex, SqlType } from '../sql/types.js';
import type { Row, Value } from '../sql/values.js';

/** A PhysicalAggregateCall, or an OverFunction with `retracts` added. */
export interface AccumulatedCall {
  readonly name: string;
  readonly args: readonly (ColumnIndex | Constant)[];
  readonly distinct: boolean;
  readonly filter?: ColumnIndex;
  readonly type: SqlType;
  /** Without it the call keeps less, and ignores retractions. */
  readonly retracts: boolean;
  readonly range?: SourceRange;
}

/** What one group has accumulated: a slot for each call. */
export type AggregateState = unknown[];

interface CompiledCall {
  readonly aggregator: Aggregator<unknown>;
  readonly retracts: boolean;
  /** The call's first argument, or undefined if it skips this row. */
  readonly argument: (row: Row) => Value | undefined;
  readonly option: (row: Row) => Value;
}

/** A set of aggregate calls over the rows of one input. It holds no state itself, so one serves every group. */
export class Accumulators {
  private readonly calls: readonly CompiledCall[];

  constructor(calls: readonly AccumulatedCall[], input: readonly Column[]) {
    this.calls = calls.map((call) => compileCall(call, input));
  }

  create(): AggregateState {
    return this.calls.map((call) => call.aggregator.create());
  }

  add(state: AggregateState, row: Row): void {
    for (let slot = 0; slot < this.calls.length; slot++) {
      const call = this.calls[slot];
      const value = call.argument(row);
      if (value !== undefined) state[slot] = call.aggregator.add(state[slot], value, call.option(row));
    }
  }

  retract(state: AggregateState, row: Row): void {
    for (let slot = 0; slot < this.calls.length; slot++) {
      const call = this.calls[slot];
      const value = call.retracts ? call.argument(row) : undefined;
      if (value !== undefined && call.aggregator.retract) state[slot] = call.aggregator.retract(state[slot], value);
    }
  }

  /** Adds the rows of `later` to `state`, as if they had arrived after its own. `later` is left as it was. */
  merge(state: AggregateState, later: AggregateState): void {
    for (let slot = 0; slot < this.calls.length; slot++) {
      state[slot] = this.calls[slot].aggregator.merge(state[slot], later[slot]);
    }
  }

  /** A new row: the first `width` values of `prefix`, then each call's result. */
  results(state: AggregateState, prefix: Row = [], width = prefix.length): Value[] {
    const row = new Array<Value>(width + this.calls.length);
    for (let column = 0; column < width; column++) row[column] = prefix[column];
    for (let slot = 0; slot < this.calls.length; slot++) {
      row[width + slot] = this.calls[slot].aggregator.result(state[slot]);
    }
    return row;
  }
}

function compileCall(call: AccumulatedCall, input: readonly Column[]): CompiledCall {
  const argTypes = call.args.map((arg) => (typeof arg === 'number' ? input[arg].type : arg.type));
  const aggregator = aggregatorOf({ ...call, argTypes });
  const [read = (): Value => true, option = (): Value => null] = call.args.map(argumentReader);
  const unfiltered = aggregator.takesNulls ? read : (row: Row): Value | undefined => read(row) ?? undefined;
  const { filter, retracts } = call;
  if (filter === undefined) return { aggregator, retracts, option, argument: unfiltered };
  return { aggregator, retracts, option, argument: (row) => (row[filter] === true ? unfiltered(row) : undefined) };
}

export function argumentReader(arg: ColumnIndex | Constant): (row: Row) => Value {
  return typeof arg === 'number' ? (row) => row[arg] : () => arg.value;
}
