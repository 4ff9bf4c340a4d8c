import type { Report } from '../diagnostics/diagnostic.js';
import type { Row, Value } from './values.js';

/** What an expression may depend on besides its row. */
export interface EvaluationContext {
  /** `table.local-time-zone`. */
  readonly timeZone: string;
  now(): number;
  /** The last watermark that the evaluating operator received, if any. */
  watermark(): number | null;
  /** Takes the hints that only a row's values reveal. */
  readonly report?: Report;
}

export type Evaluator = (row: Row) => Value;
