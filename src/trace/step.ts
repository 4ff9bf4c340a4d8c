// What one input row did to a plan. It is all plain data, and names operators by position.
import type { DataPlace } from '../diagnostics/diagnostic.js';
import type { OpCounts, Row, RowKind } from '../sql/values.js';

/** One object, in both the action that emitted it and the action that received it. */
export interface Change {
  readonly from: number;
  readonly kind: RowKind;
  readonly row: Row;
}

/** Infinity is the end of input. */
export interface Watermark {
  readonly from: number;
  readonly time: number;
}

export type Message = Change | Watermark;

export function isChange(message: Message | undefined): message is Change {
  return message !== undefined && 'row' in message;
}

/** What an operator did for one reason. A watermark that releases three rows makes three actions. */
export interface Action {
  readonly operator: number;
  readonly received: Message;
  readonly reason: string | undefined;
  /** The watermark that a late row was behind. */
  readonly behind: number | undefined;
  readonly emitted: readonly Message[];
}

export interface Step {
  /** The input rows that have been read, with this one. */
  readonly number: number;
  readonly source: number;
  /** Absent if the step is the end of the source. */
  readonly row: Row | undefined;
  readonly place: DataPlace | undefined;
  /** A step with very many rows comes in pieces. This is not its first. */
  readonly continues: boolean;
  /** From the source to the root, and in order of time within an operator. */
  readonly actions: readonly Action[];
}

/** Adds the rows of a step to the counts of the operators that emitted them. */
export function countOps(step: Step, counts: readonly OpCounts[]): void {
  if (step.row && !step.continues) counts[step.source]['+I']++;
  for (const { operator, emitted } of step.actions) {
    for (const message of emitted) if (isChange(message)) counts[operator][message.kind]++;
  }
}
