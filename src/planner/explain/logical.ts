// The "Abstract Syntax Tree" section: the plan as the binder built it.

import { CATALOG, DATABASE, qualifiedName } from '../../catalog/table.js';
import { columnsRead, type Expr, rewrite, type SubqueryRef } from '../../sql/expression.js';
import { markedColumns } from '../bind/time-columns.js';
import type {
  Aggregate,
  Correlate,
  Filter,
  LogicalNode,
  Project,
  Scan,
  Sink,
  Sort,
  WindowFunction,
} from '../logical.js';
import { ascending, namesOf } from '../nodes.js';
import type { AggregateCall, SortKey } from '../terms.js';
import { inputsOf } from '../tree.js';
import { printExpression } from './expression.js';
import { hintedOptions } from './labels/rows.js';
import { printRowType, printTuples } from './literal.js';
import { type Attribute, type PlanLine, printLine } from './plan-line.js';

export function describeLogical(node: LogicalNode): PlanLine {
  if (node.kind === 'correlate') return describeCorrelate(node);
  const [name, attributes] = labelOf(node);
  return line(name, attributes, ...inputsOf<LogicalNode>(node).map(describeLogical));
}

function line(name: string, attributes: readonly Attribute[], ...inputs: PlanLine[]): PlanLine {
  return { name: `Logical${name}`, attributes, inputs };
}

function print(expr: Expr, holder?: Project | Filter): string {
  const printSubquery = ({ index }: SubqueryRef): string => {
    const subquery = holder?.subqueries?.[index];
    return subquery ? indented(describeLogical(subquery.plan), '') : '';
  };
  return printExpression(expr, 'tree', undefined, printSubquery);
}

/** A subquery's plan is drawn without branches. */
function indented(plan: PlanLine, indent: string): string {
  return `${indent}${printLine(plan)}\n${plan.inputs.map((input) => indented(input, `${indent}  `)).join('')}`;
}

function labelOf(node: Exclude<LogicalNode, Correlate>): [name: string, attributes: Attribute[]] {
  switch (node.kind) {
    case 'scan':
      return ['TableScan', scanAttributes(node)];
    case 'values':
      return ['Values', [['tuples', printTuples(node.rows)]]];
    case 'project': {
      const columns = node.exprs.map((expr, at): Attribute => [node.columns[at].name, print(expr, node)]);
      return ['Project', [...variablesOf(node), ...columns]];
    }
    case 'filter':
      return ['Filter', [['condition', print(node.condition, node)], ...variablesOf(node)]];
    case 'watermarkAssigner': {
      const rowtime: Attribute = ['rowtime', node.columns[node.rowtime].name];
      return ['WatermarkAssigner', [rowtime, ['watermark', print(node.watermark)]]];
    }
    case 'aggregate':
      return ['Aggregate', aggregateAttributes(node)];
    case 'sort':
      return ['Sort', sortAttributes(node)];
    case 'union':
      return ['Union', [['all', String(node.all)]]];
    case 'setOperation':
      return [node.operator === 'EXCEPT' ? 'Minus' : 'Intersect', [['all', 'false']]];
    case 'join': {
      const condition: Attribute = ['condition', print(node.condition)];
      return ['Join', [condition, ['joinType', node.type]]];
    }
    case 'windowFunction': {
      const invocation: Attribute = ['invocation', printInvocation(node)];
      return ['TableFunctionScan', [invocation, ['rowType', printRowType(markedColumns(node))]]];
    }
    case 'sink':
      return ['Sink', sinkAttributes(node)];
    case 'calc':
    case 'over':
    case 'rank':
    case 'groupWindowAggregate':
      throw new Error(`Only the optimizer makes a ${node.kind} node.`);
  }
}

function variablesOf({ subqueries }: Project | Filter): Attribute[] {
  const correlation = subqueries?.[0]?.correlation;
  return correlation ? [['variablesSet', `[${correlation}]`]] : [];
}

function scanAttributes({ table }: Scan): Attribute[] {
  const name: Attribute = ['table', `[${CATALOG}, ${DATABASE}, ${table.name}]`];
  const options = hintedOptions(table);
  return options ? [name, ['hints', `[[OPTIONS inheritPath:[] ${options}]]`]] : [name];
}

function aggregateAttributes({ groupBy, calls, columns }: Aggregate): Attribute[] {
  const results = calls.map((call, at): Attribute => [columns[groupBy.length + at].name, printAggregateCall(call)]);
  return [['group', `{${groupBy.join(', ')}}`], ...results];
}

function printAggregateCall({ name, args, distinct, filter }: AggregateCall): string {
  const listed = args.map((arg) => `$${arg}`).join(', ');
  return `${name}(${distinct ? 'DISTINCT ' : ''}${listed})${filter === undefined ? '' : ` FILTER $${filter}`}`;
}

function sortAttributes({ orderBy, offset, fetch }: Sort): Attribute[] {
  const attributes = [
    ...orderBy.map((key, at): Attribute => [`sort${at}`, `$${key.column}`]),
    ...orderBy.map((key, at): Attribute => [`dir${at}`, printDirection(key)]),
  ];
  if (offset !== undefined) attributes.push(['offset', String(offset)]);
  if (fetch !== undefined) attributes.push(['fetch', String(fetch)]);
  return attributes;
}

/** The tree takes NULL to sort highest, and names its place otherwise. */
function printDirection({ descending, nullsFirst }: SortKey): string {
  if (descending) return nullsFirst ? 'DESC' : 'DESC-nulls-last';
  return nullsFirst ? 'ASC-nulls-first' : 'ASC';
}

function printInvocation({ shape, time, intervals, input }: WindowFunction): string {
  const keys = shape.kind === 'SESSION' ? shape.partitionBy.map((key) => `$${key}`).join(', ') : '';
  const table = `TABLE(#0)${keys && ` PARTITION BY(${keys})`}`;
  const lengths = intervals.map((interval) => print(interval)).join(', ');
  return `${shape.kind}(${table}, DESCRIPTOR(_UTF-16LE'${input.columns[time].name}'), ${lengths})`;
}

function sinkAttributes({ table, targetColumns, input }: Sink): Attribute[] {
  const targets = targetColumns?.map((index) => `[${index}]`).join(',');
  const listed: Attribute[] = targets ? [['targetColumns', targets]] : [];
  return [['table', qualifiedName(table.name)], ...listed, ['fields', namesOf(input).join(', ')]];
}

function describeCorrelate({ type, left, right, condition, period, correlation }: Correlate): PlanLine {
  const width = left.columns.length;
  const overRight = rewrite(condition, (part) => {
    if (part.kind !== 'column') return undefined;
    if (part.index >= width) return { ...part, index: part.index - width };
    return { ...part, kind: 'outer', correlation, name: left.columns[part.index].name };
  });
  const required = ascending([period, ...columnsRead([condition]).filter((index) => index < width)]);
  const snapshot = line(
    'Snapshot',
    [['period', `${correlation}.${left.columns[period].name}`]],
    describeLogical(right),
  );
  const attributes: Attribute[] = [
    ['correlation', correlation],
    ['joinType', type],
    ['requiredColumns', `{${required.join(', ')}}`],
  ];
  return line(
    'Correlate',
    attributes,
    describeLogical(left),
    line('Filter', [['condition', print(overRight)]], snapshot),
  );
}
