import { type DataPlace, SqlError } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { running } from '../diagnostics/running.js';
import type { PhysicalNode, Plan } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import { formatter } from '../sql/format.js';
import type { JobEnvironment, RowConsumer } from './job.js';
import type { OperatorContext, Receiver } from './operator.js';
import { sourceClocks } from './read-order.js';
import { Source } from './source.js';
import { wire } from './wiring.js';

const YIELD_EVERY_MS = 50;
const STEPS_BETWEEN_CHECKS = 128;

/** Runs a plan to the end of its input. */
export function runPlan(plan: Plan, consumer: RowConsumer, environment: JobEnvironment): Promise<void> {
  return new Job(plan, consumer, environment).run();
}

interface LateRows {
  count: number;
  readonly droppedBy: PhysicalNode;
  readonly firstRow: string | undefined;
  readonly place: DataPlace | undefined;
}

class Job {
  /** Those that have not ended, from left to right. */
  private sources: Source[] = [];
  private current: Source | undefined;
  private rowsRead = 0;
  private steps = 0;
  private lastYield = Date.now();
  private late: LateRows | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly consumer: RowConsumer,
    private readonly environment: JobEnvironment,
  ) {}

  async run(): Promise<void> {
    const { plan, consumer, environment } = this;
    const result: Receiver = { row: consumer.row.bind(consumer), watermark() {} };
    const inlets = wire(plan.root, result, (node, output) => this.contextOf(node, output), environment.observer);
    const clocks = inlets.length > 1 ? sourceClocks(plan.root, environment) : undefined;
    const sources = inlets.map((inlet) => new Source(inlet, clocks?.get(inlet.node), environment));
    this.sources = [...sources];
    try {
      await this.readSources();
    } catch (error) {
      throw explained(error, this.current?.place);
    } finally {
      for (const source of sources) await source.close();
    }
    const { late } = this;
    if (late) environment.report(running.lateRowsDropped(late.droppedBy.range, late.count, late.firstRow, late.place));
  }

  private async readSources(): Promise<void> {
    while (this.sources.length > 0) {
      const source = this.sources.reduce((first, other) => (other.turn < first.turn ? other : first));
      this.current = source;
      if (source.row && !source.stopped) {
        this.rowsRead += source.send();
        continue;
      }
      await this.pause();
      if (source.stopped || !(await source.load())) {
        this.sources.splice(this.sources.indexOf(source), 1);
        source.end();
      }
    }
    await this.consumer.drain?.();
  }

  private async pause(): Promise<void> {
    await this.consumer.drain?.();
    if (Date.now() - this.lastYield > YIELD_EVERY_MS) {
      await this.environment.host.sleep(0);
      this.lastYield = Date.now();
    }
    this.checkIn();
  }

  private checkIn(): void {
    this.steps = 0;
    this.environment.signal?.throwIfAborted();
    this.environment.onProgress?.(this.rowsRead);
  }

  private contextOf(node: PhysicalNode, output: Receiver): OperatorContext {
    const { host, timeZone, report, observer } = this.environment;
    return {
      output,
      mode: this.plan.mode,
      timeZone,
      now: () => host.now(),
      report,
      note: observer && ((reason) => observer.noted(node, reason)),
      droppedLate: () => {
        this.late ??= { count: 0, droppedBy: node, firstRow: this.describeRow(), place: this.current?.place };
        this.late.count++;
      },
      satisfied: () => {
        const below = new Set(nodesOf(node));
        for (const source of this.sources) source.stopped ||= below.has(source.node);
      },
      stillWorking: () => {
        if (++this.steps >= STEPS_BETWEEN_CHECKS) this.checkIn();
      },
    };
  }

  /** The input row in flight, as a result table prints its cells. */
  private describeRow(): string | undefined {
    const row = this.current?.row;
    if (!this.current || !row) return undefined;
    return this.current.node.columns
      .map(({ type }, column) => {
        const value = row[column];
        return value === null ? 'NULL' : formatter(type, this.environment.timeZone)(value);
      })
      .join(', ');
  }
}

/** Adds the place of the row that was in flight. */
function explained(error: unknown, place: DataPlace | undefined): unknown {
  if (error instanceof RangeError && /^(Map|Set) maximum size/.test(error.message)) {
    return new SqlError(general.pastLimit(place, 'The number of keys in one operator', '16,777,216'));
  }
  if (!(error instanceof SqlError) || !place) return error;
  const { diagnostic } = error;
  if (!diagnostic.at) return new SqlError({ ...diagnostic, at: place });
  const related = [...(diagnostic.related ?? []), { at: place, message: 'It happened while this row was being read.' }];
  return new SqlError({ ...diagnostic, related });
}
