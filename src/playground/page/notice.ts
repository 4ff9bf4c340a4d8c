import type { Run } from '../protocol.js';
import { element, emptyState } from './dom.js';

/** A line that is there only while the rows on show are not the whole result of the text in the editor. */
export class RunNotice {
  readonly root = element('p', { class: 'notice', hidden: true });

  /** `run` is absent if no rows are on show. */
  update(run: Run | undefined, isStale: boolean): void {
    this.root.hidden = !run || (run.outcome === 'succeeded' && !isStale);
    this.root.textContent = isStale
      ? 'You have edited the script since this run.'
      : `The script ${run?.outcome === 'stopped' ? 'was stopped' : 'failed'}. These are the rows up to that point.`;
  }
}

export function noResult({ outcome }: Run): HTMLElement {
  if (outcome === 'stopped') return emptyState('Stopped', 'The query was ended before it could give its rows.');
  if (outcome === 'failed') return emptyState('The script did not run', 'The message below the editor says why.');
  return emptyState('No query yet', 'Write one and press Run, or Ctrl+Enter.');
}
