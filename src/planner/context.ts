import type { Report } from '../diagnostics/diagnostic.js';

export type RuntimeMode = 'streaming' | 'batch';

/** What planning depends on besides the catalog. */
export interface PlanningContext {
  readonly mode: RuntimeMode;
  readonly timeZone: string;
  /** Takes hints. Errors are thrown. */
  readonly report: Report;
}
