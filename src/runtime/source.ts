import type { DataPlace } from '../diagnostics/diagnostic.js';
import type { Scan, Values } from '../planner/physical.js';
import type { Row } from '../sql/values.js';
import type { JobEnvironment, RowBatch } from './job.js';
import type { Receiver } from './operator.js';
import { values } from './operators/values.js';
import type { Clock } from './read-order.js';
import type { Inlet } from './wiring.js';

/** Feeds one source's rows into the plan, a block at a time. It is opened when its first block is needed. */
export class Source {
  readonly node: Scan | Values;
  /** The clock of its next row. */
  turn = -Infinity;
  /** Set once nothing above it needs more rows. */
  stopped = false;
  private readonly receiver: Receiver;
  private blocks: AsyncIterator<RowBatch> | undefined;
  private block: RowBatch = { rows: [], placeOf: () => undefined };
  private position = 0;

  constructor(
    inlet: Inlet,
    private readonly clock: Clock | undefined,
    private readonly environment: JobEnvironment,
  ) {
    this.node = inlet.node;
    this.receiver = inlet.receiver;
  }

  /** The row in flight, or else the next one. Undefined between blocks. */
  get row(): Row | undefined {
    return this.block.rows[this.position];
  }

  get place(): DataPlace | undefined {
    return this.row && this.block.placeOf(this.position);
  }

  /** False at the end of the source. */
  async load(): Promise<boolean> {
    const { node } = this;
    this.blocks ??= (node.kind === 'scan' ? this.environment.open(node) : values(node))[Symbol.asyncIterator]();
    const next = await this.blocks.next();
    if (next.done) return false;
    this.block = next.value;
    this.position = 0;
    this.readClock();
    return true;
  }

  /** Sends on one row or, with no clock, the rest of the block. Returns how many rows that was. */
  send(): number {
    const { receiver, block, position: start } = this;
    const { observer } = this.environment;
    const end = this.clock ? start + 1 : block.rows.length;
    for (; this.position < end && !this.stopped; this.position++) {
      const row = block.rows[this.position];
      observer?.read(this.node, row, this.place);
      receiver.row('+I', row);
    }
    this.readClock();
    return this.position - start;
  }

  end(): void {
    this.position = this.block.rows.length;
    this.environment.observer?.ended(this.node);
    this.receiver.watermark(Infinity);
  }

  async close(): Promise<void> {
    await this.blocks?.return?.();
  }

  private readClock(): void {
    const { row } = this;
    this.turn = row && this.clock ? this.clock(row) : -Infinity;
  }
}
