import { FoldedTable } from '../../client/fold.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { Plan } from '../../planner/physical.js';
import type { Column } from '../../sql/types.js';
import { isRetraction, noCounts, type OpCounts, type Row, type RowKind } from '../../sql/values.js';
import { type OperatorInfo, operatorsOf, plainColumn } from '../../trace/operators.js';
import type { StepListener } from '../../trace/recorder.js';
import { countOps, isChange, type Step } from '../../trace/step.js';
import {
  MOST_ACTIONS,
  MOST_LOG_ROWS,
  MOST_STEPS,
  type RecordedStep,
  type Recording,
  STATE_ROWS_SHOWN,
} from '../recording.js';
import { tableOrderOf } from './table-order.js';

type StateOf = Parameters<StepListener['step']>[1];

/** Makes the Recording of one plan. */
export class Tape implements StepListener {
  private readonly operators: OperatorInfo[];
  private readonly counts: OpCounts[];
  private readonly stateColumns: (Column[] | undefined)[] = [];
  private readonly steps: RecordedStep[] = [];
  private readonly ends: number[] = [];
  private readonly ops: RowKind[] = [];
  private readonly rows: Row[] = [];
  private readonly positions: number[] = [];
  private position = 0;
  private actionsKept = 0;
  private isFull = false;

  constructor(
    readonly plan: Plan,
    private readonly timeZone: string,
    /** The log rows that the script's other statements have left room for. */
    private readonly room: { rows: number },
  ) {
    this.operators = operatorsOf(plan);
    this.counts = this.operators.map(noCounts);
  }

  step(step: Step, stateOf: StateOf): void {
    if (this.room.rows < 0) return;
    if (!step.continues) this.position++;
    if (!step.continues && !step.row) this.ends.push(this.position);
    if (!this.isFull) this.keep(step, stateOf);
    countOps(step, this.counts);
    const root = this.operators.length - 1;
    if (step.source === root && step.row && !step.continues) this.log('+I', step.row);
    for (const { operator, emitted } of step.actions) {
      if (operator === root) for (const message of emitted) if (isChange(message)) this.log(message.kind, message.row);
    }
  }

  recording(): Recording {
    const { timeZone, operators, counts, stateColumns, steps, ends, ops, rows } = this;
    const added: number[] = [];
    const retractedBy = new Float64Array(rows.length).fill(Infinity);
    let at = 0;
    const table = new FoldedTable((arrival) => {
      retractedBy[added[arrival]] = at;
    });
    for (; at < rows.length; at++) {
      if (!isRetraction(ops[at])) added.push(at);
      table.row(ops[at], rows[at]);
    }
    const compare = tableOrderOf(this.plan.root);
    if (compare) added.sort((a, b) => compare(rows[a], rows[b]));
    const log = {
      ops,
      rows,
      positions: Float64Array.from(this.positions),
      retractedBy,
      tableOrder: Int32Array.from(added),
    };
    return { timeZone, operators, counts, stateColumns, steps, lastPosition: this.position, ends, ...log };
  }

  private log(kind: RowKind, row: Row): void {
    if (--this.room.rows < 0) {
      const limit = `${MOST_LOG_ROWS.toLocaleString('en-US')} rows on this page`;
      fail(
        general.pastLimit(
          undefined,
          'The changelog',
          limit,
          'Filter the input, or run the script with the flinklet command.',
        ),
      );
    }
    this.ops.push(kind);
    this.rows.push(row);
    this.positions.push(this.position);
  }

  /** A step is kept whole or not at all. */
  private keep(piece: Step, stateOf: StateOf): void {
    const { steps } = this;
    const begun = piece.continues ? steps.pop() : undefined;
    for (const { emitted } of piece.actions) this.actionsKept += Math.max(1, emitted.length);
    this.isFull = steps.length >= MOST_STEPS || this.actionsKept > MOST_ACTIONS;
    if (this.isFull) return;
    const states = this.operators.map((_, operator) => {
      const view = stateOf(operator, STATE_ROWS_SHOWN);
      this.stateColumns[operator] ??= view?.columns.map(plainColumn);
      return view && { rows: view.rows, total: view.total };
    });
    const step = begun ? { ...begun.step, actions: [...begun.step.actions, ...piece.actions] } : piece;
    steps.push({ step, states });
  }
}
