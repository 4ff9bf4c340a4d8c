import type { DataPlace } from '../diagnostics/diagnostic.js';
import type { PhysicalNode, Plan } from '../planner/physical.js';
import { inputsOf, nodesOf } from '../planner/tree.js';
import type { Observer, StateView } from '../runtime/observer.js';
import type { Row, RowKind } from '../sql/values.js';
import { heedsWatermarks } from './operators.js';
import { isChange, type Message, type Step } from './step.js';

/** Takes the steps of one plan. */
export interface StepListener {
  /** `stateOf` pictures an operator as the step has left it, and serves only during the call. */
  step(step: Step, stateOf: (operator: number, limit: number) => StateView | undefined): void;
  end?(): void;
}

interface OpenAction {
  readonly operator: number;
  readonly received: Message;
  reason: string | undefined;
  behind: number | undefined;
  readonly emitted: Message[];
}

interface Watched {
  readonly position: number;
  reader?: Watched;
  /** It assigns watermarks, and nothing above it waits for them. */
  isIdleClock: boolean;
  /** It assigns watermarks that an operator above it waits for. */
  isClock: boolean;
  inspect?: (limit: number) => StateView;
  received?: Message;
  action?: OpenAction;
  watermark: number;
}

/** The end of input can release millions of rows, which must not be held as one step. */
const MOST_ROWS_IN_A_PIECE = 2000;
const LATE = /^dropped: late/;

/** Turns the events of a job into steps. It holds one step at a time. */
export class StepRecorder implements Observer {
  private readonly waiting: Plan[];
  /** Set while a plan's operators are being built. Its root is the last of them. */
  private unbuiltRoot: PhysicalNode | undefined;
  private listener: StepListener | undefined;
  private byNode = new Map<PhysicalNode, Watched>();
  private operators: Watched[] = [];
  private current: Step | undefined;
  private actions: OpenAction[] = [];
  private rowsInPiece = 0;

  /** The plans run one after another. `listenTo` is called as each starts. */
  constructor(
    plans: readonly Plan[],
    private readonly listenTo: (plan: Plan) => StepListener,
  ) {
    this.waiting = [...plans];
  }

  started(node: PhysicalNode, inspect: Watched['inspect']): void {
    if (!this.unbuiltRoot) this.startNextPlan();
    this.watched(node).inspect = inspect;
    if (node === this.unbuiltRoot) this.unbuiltRoot = undefined;
  }

  read(source: PhysicalNode, row: Row | undefined, place: DataPlace | undefined): void {
    this.flush();
    const number = (this.current?.number ?? 0) + (row ? 1 : 0);
    this.actions = [];
    this.current = {
      number,
      source: this.watched(source).position,
      row,
      place,
      continues: false,
      actions: this.actions,
    };
  }

  ended(source: PhysicalNode): void {
    this.read(source, undefined, undefined);
  }

  emitted(node: PhysicalNode, kind: RowKind, row: Row): void {
    if (++this.rowsInPiece > MOST_ROWS_IN_A_PIECE) this.flush();
    const operator = this.watched(node);
    const change = { from: operator.position, kind, row };
    this.actionOf(operator)?.emitted.push(change);
    this.deliver(operator, change);
  }

  emittedWatermark(node: PhysicalNode, time: number): void {
    const operator = this.watched(node);
    const watermark = { from: operator.position, time };
    operator.watermark = time;
    if (operator.isClock && time < Infinity) this.actionOf(operator)?.emitted.push(watermark);
    this.deliver(operator, watermark);
  }

  noted(node: PhysicalNode, reason: string): void {
    const operator = this.watched(node);
    if (operator.isIdleClock) return;
    if (operator.action?.reason !== undefined) operator.action = undefined;
    const action = this.actionOf(operator);
    if (!action) return;
    action.reason = reason;
    if (LATE.test(reason) && Number.isFinite(operator.watermark)) action.behind = operator.watermark;
  }

  /** Passes on what has happened so far. If the step goes on, the rest comes as another piece. */
  flush(): void {
    const { current, actions } = this;
    if (!current || (current.continues && actions.length === 0)) return;
    for (const { operator } of actions) this.operators[operator].action = undefined;
    actions.sort((a, b) => a.operator - b.operator);
    this.actions = [];
    this.current = { ...current, continues: true, actions: this.actions };
    this.rowsInPiece = 0;
    this.listener?.step(current, this.stateOf);
  }

  /** Call it when the job has ended, well or not. */
  finish(): void {
    try {
      this.flush();
    } finally {
      this.listener?.end?.();
      this.listener = undefined;
      this.current = undefined;
    }
  }

  private readonly stateOf = (operator: number, limit: number): StateView | undefined =>
    this.operators[operator].inspect?.(limit);

  private startNextPlan(): void {
    this.finish();
    const [plan] = this.waiting.splice(0, 1);
    const nodes = nodesOf(plan.root);
    this.operators = nodes.map((_, position) => ({
      position,
      isClock: false,
      isIdleClock: false,
      watermark: -Infinity,
    }));
    this.byNode = new Map(nodes.map((node, position) => [node, this.operators[position]]));
    this.link(plan.root, undefined, false);
    this.unbuiltRoot = plan.root;
    this.listener = this.listenTo(plan);
  }

  private link(node: PhysicalNode, reader: Watched | undefined, isHeeded: boolean): void {
    const operator = this.watched(node);
    operator.reader = reader;
    operator.isClock = node.kind === 'watermarkAssigner' && isHeeded;
    operator.isIdleClock = node.kind === 'watermarkAssigner' && !isHeeded;
    for (const input of inputsOf(node)) this.link(input, operator, isHeeded || heedsWatermarks(node));
  }

  /** A row always makes an action. A watermark makes one only if its reader does something with it. */
  private deliver({ reader }: Watched, message: Message): void {
    if (!reader) return;
    reader.received = message;
    reader.action = undefined;
    if (isChange(message)) this.actionOf(reader);
  }

  /** A source has none, since it receives nothing. */
  private actionOf(operator: Watched): OpenAction | undefined {
    const { position, received } = operator;
    if (!operator.action && received) {
      operator.action = { operator: position, received, reason: undefined, behind: undefined, emitted: [] };
      this.actions.push(operator.action);
    }
    return operator.action;
  }

  private watched(node: PhysicalNode): Watched {
    return this.byNode.get(node) as Watched;
  }
}
