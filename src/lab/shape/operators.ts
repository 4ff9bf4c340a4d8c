// Reads a shape from a physical plan.

import { physicalColumns, type Table } from '../../catalog/table.js';
import { dataNameOf } from '../../connectors/data-name.js';
import { optionText } from '../../connectors/options.js';
import { printChangelogMode } from '../../planner/explain/index.js';
import type {
  GroupAggregate,
  OverAggregate,
  PhysicalNode,
  Plan,
  Scan,
  WindowAggregate,
} from '../../planner/physical.js';
import type { WindowProperty } from '../../planner/terms.js';
import { inputsOf, nodesOf } from '../../planner/tree.js';
import { conjuncts } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import { deduplicationFacts, describeFrame, fact, keysFact, orderFacts, rankingFacts, windowFacts } from './facts.js';
import { bySources, traceJoin } from './joins.js';
import { type Lineage, lineageOf, lineageOfCall, origin, RANK_NUMBER, readsOf } from './lineage.js';
import { type Fact, type Filter, factOf, type OperatorKind, type OperatorShape, type PlanShape } from './shape.js';

/** A node's shape, and where each of its columns comes from. */
export interface Traced {
  readonly operator: OperatorShape;
  readonly columns: readonly Lineage[];
}

export const NO_WATERMARK = 'none';
const WINDOW_COLUMNS: Record<WindowProperty, string> = {
  start: 'window_start',
  end: 'window_end',
  rowtime: 'window_time',
  proctime: 'window_time',
};

/** What a table reads. Two tables over one data file are the same table to a shape. */
export function sourceOf(table: Table): string {
  const path = optionText(table, 'path');
  return path === undefined ? `the ${optionText(table, 'connector')} table ${table.name}` : dataNameOf(path);
}

/** `tableNames` gives the lab's own name for each source. */
export function shapeOf({ root, columns, logical }: Plan, tableNames: ReadonlyMap<string, string>): PlanShape {
  const scans = nodesOf(root).filter((node) => node.kind === 'scan');
  const names = scans.map(({ table }) => (tableNames.get(sourceOf(table)) ?? table.name).toLowerCase());
  const qualifierOf = (scan: Scan): string => {
    const position = scans.indexOf(scan);
    const earlier = names.slice(0, position).filter((name) => name === names[position]).length;
    return scans.length > 1 ? `${names[position]}${earlier > 0 ? `#${earlier + 1}` : ''}.` : '';
  };
  const trace = (node: PhysicalNode): Traced =>
    node.kind === 'scan'
      ? traceScan(node, qualifierOf(node))
      : traceNode(node, inputsOf<PhysicalNode>(node).map(trace));
  const traced = trace(root);
  const named = root.kind === 'sink' ? physicalColumns(root.table) : columns;
  const written = logical.kind === 'project' ? logical.exprs : [];
  return {
    root: traced.operator,
    columns: traced.columns.map(({ text, reads, at }, i) => ({
      name: named[i].name,
      text,
      essence: reads.join(', '),
      at: at ?? written[i]?.range,
    })),
    changelogMode: printChangelogMode((root.kind === 'sink' ? root.input : root).changelog),
  };
}

function traceScan({ table, columns, range }: Scan, qualifier: string): Traced {
  const facts = [
    fact('wrongSource', sourceOf(table), { subject: table.name }),
    fact('wrongWatermark', NO_WATERMARK, { subject: table.name, at: table.range }),
  ];
  return {
    operator: { kind: 'scan', facts, filters: [], inputs: [], at: range },
    columns: columns.map(({ name }) => origin(qualifier + name.toLowerCase())),
  };
}

function traceNode(node: Exclude<PhysicalNode, Scan>, inputs: readonly Traced[]): Traced {
  const [input, second] = inputs;
  const below = input?.columns ?? [];
  const made = (facts: readonly Fact[], columns: readonly Lineage[]): Traced => {
    const operators = inputs.map(({ operator }) => operator).sort(bySources);
    return {
      operator: { kind: node.kind as OperatorKind, facts, filters: [], inputs: operators, at: node.range },
      columns,
    };
  };
  switch (node.kind) {
    case 'values':
      return made(
        [],
        node.columns.map((_, i) => (node.rows[0] ? lineageOf(node.rows[0][i], []) : { text: 'no rows', reads: [] })),
      );
    case 'calc': {
      const filters = conjuncts(node.condition).map((term): Filter => {
        const { text, reads } = lineageOf(term, below);
        return { text, reads, essence: reads.join(', '), at: term.range };
      });
      return {
        operator: filters.reduce(withFilter, input.operator),
        columns: node.exprs.map((expr) => lineageOf(expr, below)),
      };
    }
    case 'watermarkAssigner': {
      const own = node.input.columns.map(({ name }) => origin(name.toLowerCase()));
      const text = `${own[node.rowtime].text} AS ${lineageOf(node.watermark, own).text}`;
      const declare = (old: Fact): Fact =>
        old.name === 'wrongWatermark' ? { ...old, text, essence: text, at: node.watermark.range ?? old.at } : old;
      return { ...input, operator: { ...input.operator, facts: input.operator.facts.map(declare) } };
    }
    case 'deduplicate':
      return made(deduplicationFacts(node, node.order, below), keyed(below, node.key, true));
    case 'windowDeduplicate':
      return made(
        [...windowFacts(node.windowing, node.input.columns, below), ...deduplicationFacts(node, 'rowtime', below)],
        keyed(below, node.key),
      );
    case 'rank':
    case 'windowRank': {
      const window = node.kind === 'windowRank' ? windowFacts(node.windowing, node.input.columns, below) : [];
      const rank = node.outputsRank ? [origin(RANK_NUMBER, node.range)] : [];
      return made([...window, ...rankingFacts(node, below)], [...keyed(below, node.partitionBy), ...rank]);
    }
    case 'limit': {
      const clauses = [
        node.fetch === undefined ? '' : `LIMIT ${node.fetch}`,
        node.offset ? `OFFSET ${node.offset}` : '',
      ];
      return made([...orderFacts(node.orderBy, below), fact('wrongLimit', clauses.join(' ').trim())], below);
    }
    case 'sort':
      return made(orderFacts(node.orderBy, below), below);
    case 'groupAggregate':
      return made([keysFact('wrongGrouping', node.groupBy, below)], aggregated(node, below));
    case 'windowAggregate': {
      const { windowing, groupBy } = node;
      // A legacy session is for each group key, which the table function has to say.
      const shape =
        node.legacy && windowing.shape.kind === 'SESSION'
          ? { ...windowing.shape, partitionBy: groupBy }
          : windowing.shape;
      return made(
        [...windowFacts({ ...windowing, shape }, node.input.columns, below), keysFact('wrongGrouping', groupBy, below)],
        [...aggregated(node, below), ...node.properties.map((property) => origin(WINDOW_COLUMNS[property]))],
      );
    }
    case 'windowTableFunction': {
      const added = [WINDOW_COLUMNS.start, WINDOW_COLUMNS.end, WINDOW_COLUMNS.rowtime].map((name) => origin(name));
      return made(windowFacts(node.windowing, node.input.columns, below), [
        ...keyed(below, []).map(repeated),
        ...added,
      ]);
    }
    case 'overAggregate':
      return made(...traceOver(node, below));
    case 'union':
      return made(
        [],
        below.map((_, i) => {
          const alternatives = inputs.map(({ columns }) => columns[i]);
          return {
            text: [...new Set(alternatives.map(({ text }) => text))].sort().join(' or '),
            reads: readsOf(alternatives),
          };
        }),
      );
    case 'join':
    case 'intervalJoin':
    case 'windowJoin':
    case 'temporalJoin':
      return traceJoin(node, input, second);
    case 'sink':
      return made(
        [fact('wrongSink', `${node.overwrite ? 'OVERWRITE' : 'INTO'} ${node.table.name.toLowerCase()}`)],
        below,
      );
  }
}

function repeated(column: Lineage): Lineage {
  return { ...column, isUnique: false };
}

function keyed(columns: readonly Lineage[], keys: readonly ColumnIndex[], keepsOneRow = false): Lineage[] {
  return columns.map((column, i) =>
    keys.includes(i)
      ? { ...column, isKey: true, isUnique: column.isUnique || (keepsOneRow && keys.length === 1) }
      : column,
  );
}

function aggregated(node: GroupAggregate | WindowAggregate, below: readonly Lineage[]): Lineage[] {
  const keys = keyed(below, node.groupBy, node.kind === 'groupAggregate');
  return [...node.groupBy.map((key) => keys[key]), ...node.calls.map((call) => lineageOfCall(call, below))];
}

/** With several windows, which come in the order written, each function's lineage says which one it is over. */
function traceOver({ windows }: OverAggregate, below: readonly Lineage[]): [Fact[], Lineage[]] {
  const facts = windows.map(({ partitionBy, orderBy, frame }) => [
    keysFact('wrongPartition', partitionBy, below),
    ...orderFacts(orderBy, below),
    fact('wrongFrame', describeFrame(frame)),
  ]);
  const results = windows.flatMap(({ functions }, i) => {
    const [partition, , order, frame] = facts[i];
    const over = windows.length > 1 ? ` over (for each ${partition.text}; ${order.text}; ${frame.text})` : '';
    return functions.map((each) => {
      const result = lineageOfCall(each, below);
      return { ...result, text: result.text + over, reads: result.reads.map((read) => read + over) };
    });
  });
  return [windows.length > 1 ? [] : facts[0], [...below, ...results]];
}

/** A condition on an operator's keys alone keeps the same rows before it as after it, so it always counts as before. */
function withFilter(operator: OperatorShape, filter: Filter): OperatorShape {
  const keys = (factOf(operator, 'wrongPartition') ?? factOf(operator, 'wrongGrouping'))?.essence.split(', ') ?? [];
  const readsOnlyKeys = filter.reads.length > 0 && filter.reads.every((read) => keys.includes(read));
  return readsOnlyKeys
    ? { ...operator, inputs: [withFilter(operator.inputs[0], filter)] }
    : { ...operator, filters: [...operator.filters, filter] };
}
