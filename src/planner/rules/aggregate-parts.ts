// Flink has one rule that writes SUM, AVG and the variances in terms of sums and counts. It takes all of an
// aggregate's calls or none.
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { Spread } from '../../sql/aggregates/definition.js';
import { aggregateNamed, aggregateType } from '../../sql/aggregates/index.js';
import { castTo, coerce } from '../../sql/casts/index.js';
import { decimalType } from '../../sql/decimal.js';
import { call, columnRef, columnRefs, constant, type Expr, identityOf, predicate } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { BIGINT, type Column, type ColumnIndex, INT, nullable } from '../../sql/types.js';
import type { Aggregate, LogicalNode } from '../logical.js';
import { originOf } from '../metadata/lineage.js';
import { isMadeUp } from '../nodes.js';
import type { AggregateCall } from '../terms.js';
import { mapInputs } from '../tree.js';
import { isWork } from './calcs.js';
import type { Rule } from './engine.js';

const OF_ONE_VALUE = ['MIN', 'MAX', 'AVG', 'FIRST_VALUE', 'LAST_VALUE'];

/** No operator computes a variance, so an aggregate that has one is always rewritten. */
export function reduceVariances(plan: LogicalNode): LogicalNode {
  const node = mapInputs(plan, reduceVariances);
  return node.kind === 'aggregate' && node.calls.some(spreadOf) ? new Parts(node, 'SUM').plan() : node;
}

/** Any other is rewritten where calls can then be shared, so that fewer remain. */
export const shareSumsAndCounts: Rule = (node, { mode }) => {
  if (node.kind !== 'aggregate') return undefined;
  if (!node.calls.some(({ name }) => name === 'AVG' || name === 'SUM')) return undefined;
  const parts = new Parts(node, '$SUM0');
  if (parts.calls.length < node.calls.length) return parts.plan();
  const isAsCheap = parts.calls.length === node.calls.length && parts.results.every(({ kind }) => kind === 'column');
  return isAsCheap && mode === 'streaming' && readsWindowTotals(node) ? parts.plan() : undefined;
};

/** Where both forms cost the same, Flink has been seen to take the rewritten one above a window aggregate of a whole table. */
function readsWindowTotals({ input }: Aggregate): boolean {
  const below = withoutPlainSteps(input);
  if (below.kind !== 'aggregate') return false;
  const isWindowed = below.groupBy.some((key) => originOf(below.input, key).node.kind === 'windowFunction');
  return isWindowed && withoutPlainSteps(below.input).kind === 'watermarkAssigner';
}

function withoutPlainSteps(node: LogicalNode): LogicalNode {
  const isPlain = node.kind === 'windowFunction' || (node.kind === 'project' && !node.exprs.some(isWork));
  return isPlain ? withoutPlainSteps(node.input) : node;
}

function spreadOf({ name }: AggregateCall): Spread | undefined {
  return aggregateNamed(name)?.spread;
}

/** The simpler calls that an aggregate needs, each once, and its own results as expressions over them. */
class Parts {
  readonly calls: AggregateCall[] = [];
  readonly results: readonly Expr[];
  private readonly columns: Column[];
  private readonly inputs: Expr[];
  private readonly positions = new Map<string, ColumnIndex>();

  constructor(
    private readonly node: Aggregate,
    /** The rule makes a SUM of an AVG, and a `$SUM0` of that when it fires again. */
    private readonly sumOfAverage: 'SUM' | '$SUM0',
  ) {
    const keyCount = node.groupBy.length;
    this.columns = node.columns.slice(0, keyCount);
    this.inputs = columnRefs(node.input.columns);
    const names = node.columns.slice(keyCount).map(({ name }) => (isMadeUp(name) ? undefined : name));
    this.results = node.calls.map((each, at) => this.express(each, names[at]));
  }

  plan(): LogicalNode {
    const { node, calls, columns, inputs } = this;
    const inputColumns = inputs.map(({ type }, at) => node.input.columns[at] ?? { name: `$f${at}`, type });
    const input: LogicalNode =
      inputs.length === node.input.columns.length
        ? node.input
        : { kind: 'project', input: node.input, exprs: inputs, columns: inputColumns };
    const exprs = [...columnRefs(columns).slice(0, node.groupBy.length), ...this.results];
    return { kind: 'project', input: { ...node, input, calls, columns }, exprs, columns: node.columns };
  }

  private express(original: AggregateCall, name?: string): Expr {
    const isOfOneValue = OF_ONE_VALUE.includes(original.name) && original.filter === undefined;
    const key = isOfOneValue ? this.node.groupBy.indexOf(original.args[0]) : -1;
    if (key >= 0) return coerce(columnRef(this.columns, key), original.type);
    const spread = spreadOf(original);
    if (spread) return this.spread(original, spread);
    if (original.name === 'SUM') return this.sumFromZero(original, name);
    return original.name === 'AVG' ? this.average(original) : this.resultOf(original, name);
  }

  private sumFromZero(original: AggregateCall, name?: string): Expr {
    const type = aggregateType('SUM', [this.inputs[original.args[0]].type], { grouped: true, range: original.range });
    const sum = this.resultOf({ ...original, name: '$SUM0', type: nullable(type, false) }, name);
    if (!original.type.nullable) return sum;
    const isEmpty = predicate('=', [this.count(original), constant(0, INT)]);
    return call('CASE', [isEmpty, constant(null, type), sum], nullable(type));
  }

  private average(original: AggregateCall): Expr {
    const { type, range } = original;
    const sum =
      this.sumOfAverage === 'SUM' ? this.sum(original, this.inputs[original.args[0]]) : this.sumFromZero(original);
    const dividend = type.name === 'DECIMAL' ? coerce(sum, nullable(type, sum.type.nullable)) : sum;
    return coerce(bindCall('/', [dividend, this.count(original)], range), type);
  }

  private spread(original: AggregateCall, { sample, root }: Spread): Expr {
    const { type, range } = original;
    if (original.distinct) fail(general.notSupported(range, `${original.name}(DISTINCT ...)`));
    const apply = (name: string, ...args: Expr[]): Expr => bindCall(name, args, range);
    const argument = this.inputs[original.args[0]];
    const widened = castTo(type, argument);
    const squares = this.sum(original, apply('*', widened, widened));
    const sum = castTo(type, this.sum(original, argument));
    const count = this.count(original);

    const one = constant(1, INT);
    const oneLess = [predicate('=', [count, one]), constant(null, BIGINT), apply('-', count, one)];
    const divisor = sample ? call('CASE', oneLess, nullable(BIGINT)) : count;
    const variance = apply('/', apply('-', squares, apply('/', apply('*', sum, sum), count)), divisor);
    return castTo(type, root ? apply('POWER', variance, constant(5, decimalType(2, 1))) : variance);
  }

  private sum(original: AggregateCall, argument: Expr): Expr {
    const grouped = this.node.groupBy.length > 0 && original.filter === undefined;
    const type = aggregateType('SUM', [argument.type], { grouped, range: original.range });
    const found = this.inputs.findIndex((other) => identityOf(other) === identityOf(argument));
    return this.resultOf({
      ...original,
      name: 'SUM',
      args: [found >= 0 ? found : this.inputs.push(argument) - 1],
      type,
    });
  }

  private count(original: AggregateCall): Expr {
    const readsValues = this.inputs[original.args[0]].type.nullable || original.distinct;
    return this.resultOf({ ...original, name: 'COUNT', args: readsValues ? original.args : [], type: BIGINT });
  }

  private resultOf(wanted: AggregateCall, name = `$f${this.columns.length}`): Expr {
    const signature = [wanted.name, wanted.args, wanted.distinct, wanted.filter].join(' ');
    let position = this.positions.get(signature);
    if (position === undefined) {
      position = this.columns.push({ name, type: wanted.type }) - 1;
      this.positions.set(signature, position);
      this.calls.push(wanted);
    }
    return columnRef(this.columns, position);
  }
}
