import { type SourceRange, textOf } from '../../../grammar/source.js';
import type { FunctionCall } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { queries } from '../../diagnostics/queries.js';
import { types } from '../../diagnostics/types.js';
import { aggregateType } from '../../sql/aggregates/index.js';
import { type ColumnRef, type Expr, identityOf, predicate, rewrite } from '../../sql/expression.js';
import { type ColumnIndex, isInteger, materialized, type SqlType } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { isUniqueOn } from '../metadata/keys.js';
import { ascending, positionsIn } from '../nodes.js';
import { type AggregateCall, columnsOfCalls, moveCalls } from '../terms.js';
import { aggregateInput, narrowed } from './aggregate-input.js';
import { bindCondition, bindValue } from './expressions.js';
import { aggregate } from './nodes.js';
import { fieldsNamed, type Namespace, qualify, type Scope, type SubqueryList } from './scope.js';
import { asDescribed } from './time-columns.js';

/** An aggregate as the query has it. */
interface WrittenCall {
  readonly name: string;
  readonly args: readonly Expr[];
  readonly distinct: boolean;
  readonly filter?: Expr;
  readonly type: SqlType;
  readonly range: SourceRange;
}

/** Numbers things by their identity, in order of first appearance. */
class Numbering<Thing> {
  readonly things: Thing[] = [];
  private readonly numbers = new Map<string, number>();

  find(identity: string): number | undefined {
    return this.numbers.get(identity);
  }

  add(identity: string, thing: Thing): number {
    const number = this.numbers.get(identity) ?? this.things.push(thing) - 1;
    this.numbers.set(identity, number);
    return number;
  }
}

/**
 * The keys and aggregates of one SELECT. Its clauses are first bound over the input row, with each aggregate as a further
 * column past that row's end. `regroup` then rewrites them over the Aggregate's output.
 */
export class Grouping {
  private readonly keys = new Numbering<Expr>();
  private readonly written = new Numbering<WrittenCall>();
  /** For each written call, its position in the Aggregate's output. */
  private outputs: ColumnIndex[] = [];

  constructor(
    private readonly input: Namespace,
    keys: readonly Expr[],
    /** Whether the query has GROUP BY or HAVING. */
    readonly isExplicit: boolean,
    /** Those in the keys and the arguments. */
    readonly subqueries: SubqueryList,
  ) {
    for (const key of keys) this.keys.add(identityOf(key), key);
  }

  get isNeeded(): boolean {
    return this.isExplicit || this.written.things.length > 0;
  }

  get hasKeys(): boolean {
    return this.keys.things.length > 0;
  }

  isKey(expr: Expr): boolean {
    return this.keys.find(identityOf(expr)) !== undefined;
  }

  keyOf(column: ColumnRef): ColumnIndex {
    const byPosition = this.keys.things.some((key) => key.kind === 'constant' && isInteger(key.type));
    return this.keys.find(identityOf(column)) ?? fail(queries.notGrouped(column.range, this.spell(column), byPosition));
  }

  add(call: WrittenCall): ColumnRef {
    const parts = [call.name, call.distinct, call.filter && identityOf(call.filter), ...call.args.map(identityOf)];
    return { kind: 'column', index: this.input.columns.length + this.written.add(parts.join(), call), type: call.type };
  }

  /** The Aggregate over a Project of its keys and arguments. `selected` names what is a whole select item, by identity. */
  build(input: LogicalNode, selected: ReadonlyMap<string, string>, range: SourceRange): LogicalNode {
    const computed = new Numbering<Expr>();
    const place = (expr: Expr): ColumnIndex => computed.add(identityOf(expr), expr);
    const groupBy = this.keys.things.map(place);
    const calls = new Numbering<AggregateCall>();
    const callNames: string[] = [];
    this.outputs = this.written.things.map((written, number) => {
      const call = placedCall(written, place);
      const position = calls.add([call.name, call.distinct, call.filter, ...call.args].join(), call);
      const placeholder: ColumnRef = { kind: 'column', index: input.columns.length + number, type: call.type };
      callNames[position] ??= selected.get(identityOf(placeholder)) ?? `agg#${position}`;
      return groupBy.length + position;
    });
    const keyNames = this.keys.things.map((key) => selected.get(identityOf(key)));
    const below = aggregateInput(input, computed.things, keyNames, this.subqueries);
    const hasWindow = this.keys.things.some((key) => key.kind === 'call' && key.name.startsWith('$'));
    if (calls.things.length === 0 && this.hasKeys && !hasWindow && isUniqueOn(below, groupBy)) return below;
    const read = ascending([...groupBy, ...columnsOfCalls(calls.things)]);
    if (below.kind !== 'project' || read.length === computed.things.length) {
      return aggregate(below, groupBy, calls.things, callNames, range);
    }
    return aggregate(narrowed(below, read), groupBy, moveCalls(calls.things, positionsIn(read)), callNames, range);
  }

  /** Call it after `build`. */
  regroup(expr: Expr): Expr {
    const width = this.input.columns.length;
    return rewrite(expr, (part) => {
      if (part.kind === 'column') {
        return { ...part, index: part.index < width ? this.keyOf(part) : this.outputs[part.index - width] };
      }
      // A literal inside a call stays one, since some functions take nothing else.
      const index = part.kind === 'constant' && part !== expr ? undefined : this.keys.find(identityOf(part));
      return index === undefined ? undefined : { kind: 'column', index, type: part.type, range: part.range };
    });
  }

  /** As Flink's message has it: as written, or qualified where it comes from a `*`. */
  private spell(column: ColumnRef): string {
    const written = column.range ? textOf(column.range).replaceAll('`', '') : '*';
    return written.endsWith('*') ? qualify(column.index, this.input).join('.') : written;
  }
}

function placedCall(written: WrittenCall, place: (expr: Expr) => ColumnIndex): AggregateCall {
  const args = written.args.map(place);
  const countsRows = written.name === 'COUNT' && !written.distinct && written.args.every((arg) => !arg.type.nullable);
  return {
    ...written,
    args: countsRows ? [] : args,
    filter: written.filter && place(written.filter),
  };
}

export function bindAggregate(syntax: FunctionCall, scope: Scope): Expr {
  const { range } = syntax;
  if (scope.within === 'aggregate') fail(queries.nestedAggregates(range));
  const grouping = scope.grouping ?? fail(queries.misplacedAggregate(range, scope.clause));
  const name = syntax.name.text.toUpperCase();
  checkCountArguments(syntax);
  const { subqueries } = grouping;
  const inner: Scope = { ...scope, within: 'aggregate', grouping: undefined, alias: noAlias(scope), subqueries };
  const args = syntax.args.map((arg) => bindValue(arg, inner));
  const condition = syntax.filter && bindCondition(syntax.filter, inner, 'FILTER');
  const filter = condition?.type.nullable ? predicate('IS TRUE', [condition]) : condition;
  const argTypes = args.map((arg) => arg.type);
  const type = materialized(aggregateType(name, argTypes, { grouped: grouping.hasKeys && !filter, range }));
  return grouping.add({
    name,
    args,
    distinct: Boolean(syntax.distinct) && name !== 'MIN' && name !== 'MAX',
    filter,
    type: asDescribed(type, args, scope.env),
    range,
  });
}

/** An aggregate reads the input's columns. In ORDER BY, Flink lets an alias of the select list hide one. */
function noAlias({ clause, alias, input, env }: Scope): Scope['alias'] {
  if (clause !== 'ORDER BY') return undefined;
  return (name) => {
    const aliased = alias?.(name);
    const [field] = fieldsNamed(input.fields, name.text);
    const hides = aliased && field && !(aliased.kind === 'column' && field.columns.includes(aliased.index));
    if (hides) env.context.report(queries.aliasHidesColumnInFlink(name.range, name.text));
    return undefined;
  };
}

export function checkCountArguments({ name, args, star, range }: FunctionCall): void {
  if (name.text.toUpperCase() !== 'COUNT' || star || args.length > 0) return;
  fail(types.wrongArgumentCount(range, 'COUNT', 1, 'COUNT(*)'));
}
