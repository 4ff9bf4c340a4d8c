import type { SourceRange } from '../../../grammar/source.js';
import { materialized, nullable, type SqlType } from '../types.js';
import type { Value } from '../values.js';

/** Folds values into a state. Each step returns the new state, so a plain count or sum needs no object of its own. */
export interface Aggregator<State, Argument extends Value = Value> {
  /** Unless set, rows whose argument is NULL never reach it. */
  readonly takesNulls?: boolean;
  create(): State;
  /** `option` is the call's second argument, or NULL. */
  add(state: State, value: Argument, option: Value): State;
  /** Present at least when the call `retracts`. */
  retract?(state: State, value: Argument): State;
  /** Must neither change `later` nor keep a part of it that can change. */
  merge(state: State, later: State): State;
  result(state: State): Value;
}

/** A checked call. */
export interface AggregateUse {
  readonly name: string;
  readonly argTypes: readonly SqlType[];
  readonly type: SqlType;
  readonly distinct: boolean;
  readonly retracts: boolean;
  readonly range?: SourceRange;
}

export type Parameter = 'ANY' | 'COMPARABLE' | 'NUMERIC' | 'CHARACTER' | 'CHARACTER_LITERAL';

/** A variance or, with `root`, a standard deviation. */
export interface Spread {
  readonly sample: boolean;
  readonly root: boolean;
}

export interface AggregateDefinition {
  readonly name: string;
  /** For the function list: `SUM(x)`. */
  readonly usage: string;
  readonly doc: string;
  /** The planner's own, which no query names. */
  readonly internal?: boolean;
  /** Set for those that never run, because the planner rewrites them as sums and a count. */
  readonly spread?: Spread;
  /** Each list of arguments that it takes. */
  readonly forms: readonly (readonly Parameter[])[];
  /** `mayBeEmpty` is false where every group is known to feed it a row. */
  type(argTypes: readonly SqlType[], mayBeEmpty: boolean): SqlType;
  /** The names of its partial results in a two-phase plan, before their `$n`. None if Flink cannot split it. */
  buffers(argumentCount: number, retracts: boolean): readonly string[];
  aggregator(use: AggregateUse): Aggregator<unknown>;
}

export function typeOfArgument([type]: readonly SqlType[], mayBeEmpty: boolean): SqlType {
  return nullable(materialized(type), type.nullable || mayBeEmpty);
}

/** Keeps a single value, so it cannot retract. */
export function keepingOne(replaces: (value: Value, kept: Value) => boolean): Aggregator<Value> {
  const add = (kept: Value, value: Value): Value => (kept === null || replaces(value, kept) ? value : kept);
  return {
    create: () => null,
    add,
    merge: (kept, later) => (later === null ? kept : add(kept, later)),
    result: (kept) => kept,
  };
}
