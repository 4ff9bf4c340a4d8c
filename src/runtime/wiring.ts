import type { PhysicalNode, Scan, Values } from '../planner/physical.js';
import { inputsOf } from '../planner/tree.js';
import { intervalJoin, join, temporalJoin, windowJoin } from './joins/index.js';
import type { Observer } from './observer.js';
import type { Operator, OperatorContext, Receiver } from './operator.js';
import { calc } from './operators/calc.js';
import { deduplicate } from './operators/deduplicate.js';
import { groupAggregate } from './operators/group-aggregate.js';
import { limit } from './operators/limit.js';
import { rank } from './operators/rank.js';
import { sink } from './operators/sink.js';
import { sort } from './operators/sort.js';
import { union } from './operators/union.js';
import { watermarkAssigner } from './operators/watermark-assigner.js';
import { overAggregate } from './over/index.js';
import { windowAggregate, windowDeduplicate, windowRank, windowTableFunction } from './windows/index.js';

type OperatorNode = Exclude<PhysicalNode, Scan | Values>;
type Factory<Node> = (node: Node, context: OperatorContext) => Operator;

const OPERATORS: { readonly [Node in OperatorNode as Node['kind']]: Factory<Node> } = {
  calc,
  watermarkAssigner,
  deduplicate,
  rank,
  limit,
  sort,
  groupAggregate,
  union,
  windowTableFunction,
  windowAggregate,
  windowRank,
  windowDeduplicate,
  overAggregate,
  join,
  intervalJoin,
  windowJoin,
  temporalJoin,
  sink,
};

/** Any other operator may answer one row or watermark with any number of rows. */
const ROW_FOR_ROW: readonly OperatorNode['kind'][] = ['calc', 'watermarkAssigner', 'union', 'sink'];

/** Where the rows of one source go in. */
export interface Inlet {
  readonly node: Scan | Values;
  readonly receiver: Receiver;
}

/** Builds the operators of a plan, and returns its sources from left to right. */
export function wire(
  node: PhysicalNode,
  receiver: Receiver,
  contextOf: (node: PhysicalNode, output: Receiver) => OperatorContext,
  observer: Observer | undefined,
): Inlet[] {
  const output = observer ? tapped(node, receiver, observer) : receiver;
  if (node.kind === 'scan' || node.kind === 'values') {
    observer?.started(node, undefined);
    return [{ node, receiver: output }];
  }
  const context = contextOf(node, output);
  const create = OPERATORS[node.kind] as Factory<OperatorNode>;
  const operator = create(node, ROW_FOR_ROW.includes(node.kind) ? context : { ...context, output: paced(context) });
  const inlets = inputsOf<PhysicalNode>(node).flatMap((input, port) =>
    wire(input, operator.inputs[port], contextOf, observer),
  );
  observer?.started(node, operator.inspect?.bind(operator));
  return inlets;
}

/** Lets the job be stopped, or found to be out of memory, in the middle of a flood of rows. */
function paced({ output, stillWorking }: OperatorContext): Receiver {
  return {
    row(kind, row) {
      stillWorking();
      output.row(kind, row);
    },
    watermark: (time) => output.watermark(time),
  };
}

function tapped(node: PhysicalNode, receiver: Receiver, observer: Observer): Receiver {
  return {
    row(kind, row) {
      observer.emitted(node, kind, row);
      receiver.row(kind, row);
    },
    watermark(time) {
      observer.emittedWatermark(node, time);
      receiver.watermark(time);
    },
  };
}
