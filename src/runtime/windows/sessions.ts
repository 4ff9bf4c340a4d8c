import { SortedList } from '../../sql/sorted-list.js';
import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import { type Timer, Timers } from '../timers.js';
import type { WindowClock } from './clock.js';
import { byEnd, endingAt, type MergingContents, type Pane, type TimedRows, type WindowStore } from './store.js';

interface Session<Content> extends Pane<Content> {
  timer?: Timer<Session<Content>>;
}

/** Each key's open sessions. A row opens one of its own, which swallows those that it overlaps or touches. */
export class Sessions<Content> implements WindowStore<Content> {
  private readonly keys = new Map<Key, SortedList<Session<Content>>>();
  private readonly timers = new Timers<Session<Content>>();
  private watermark = -Infinity;

  constructor(
    private readonly gap: number,
    private readonly rows: TimedRows,
    private readonly clock: WindowClock,
    private readonly contents: MergingContents<Content>,
  ) {}

  get size(): number {
    return this.timers.size;
  }

  paneFor(row: Row): Pane<Content> | 'late' | 'no window' {
    const start = this.rows.timeOf(row);
    if (start === null) return 'no window';
    const end = start + this.gap;
    const key = this.rows.keyOf(row);
    const open = this.keys.get(key) ?? new SortedList<Session<Content>>(byEnd);
    const position = open.countBefore(endingAt(start));
    const session = open.at(position);
    if (!session || session.start > end) {
      if (this.clock.closesAt(end) <= this.watermark) return 'late';
      const opened: Session<Content> = { key, start, end, content: this.contents.create(row) };
      opened.timer = this.timers.add(this.clock.closesAt(end), opened);
      open.insert(opened);
      this.keys.set(key, open);
      return opened;
    }
    if (session.start <= start && end <= session.end) return session;

    // No session is shorter than the gap, so a row joins at most two.
    const following = open.at(position + 1);
    const bridged = following && following.start <= end ? open.removeAt(position + 1) : undefined;
    if (bridged) session.content = this.contents.merge(session.content, bridged.content);
    session.start = Math.min(session.start, start);
    session.end = Math.max((bridged ?? session).end, end);
    const outdated = session.timer;
    session.timer = this.timers.add(this.clock.closesAt(session.end), session);
    if (outdated) this.timers.remove(outdated);
    if (bridged?.timer) this.timers.remove(bridged.timer);
    return session;
  }

  advance(watermark: number): void {
    this.watermark = watermark;
    this.timers.fire(watermark, this.close);
  }

  *panes(): Iterable<Pane<Content>> {
    for (const timer of this.timers.pending()) yield timer.payload;
  }

  private readonly close = (session: Session<Content>): void => {
    const open = this.keys.get(session.key);
    open?.remove(session);
    if (open?.size === 0) this.keys.delete(session.key);
    this.contents.emit(session.content, session.start, session.end);
  };
}
