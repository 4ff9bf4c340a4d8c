// The nodes that read, compute, pass on or write single rows.
import { CATALOG, DATABASE, physicalColumns, qualifiedName, type Table } from '../../../catalog/table.js';
import type { RuntimeMode } from '../../context.js';
import { namesOf } from '../../nodes.js';
import type { Calc, Scan, Sink, Union, Values, WatermarkAssigner } from '../../physical.js';
import { printExpression } from '../expression.js';
import { printRowType, printTuples } from '../literal.js';
import type { Section } from '../plan-line.js';
import { type Label, label, listNames } from '../step.js';

/** A projection that several scans share is listed last, as it is pushed last. */
export function scanLabel(scan: Scan, sharesProjection = false): Label {
  const { filter, project, limit } = scan.pushed ?? {};
  const stored = { columns: physicalColumns(scan.table) };
  const terms = filter?.map((term) => printExpression(term, 'physical', namesOf(stored)));
  const condition = terms?.length ? terms.reduce((left, right) => `and(${left}, ${right})`) : '';
  const projection = project ? [`project=[${listNames(stored, project)}]`, 'metadata=[]'] : [];
  const limits = limit === undefined ? [] : [`limit=[${limit}]`];
  const parts = [
    CATALOG,
    DATABASE,
    scan.table.name,
    ...(terms ? [`filter=[${condition}]`] : []),
    ...(sharesProjection ? [...limits, ...projection] : [...projection, ...limits]),
  ];
  const options = hintedOptions(scan.table);
  const hints = options && `[[OPTIONS ${options}]]`;
  return label('TableSourceScan', { table: `[${parts.join(', ')}]`, fields: listNames(scan), hints });
}

export function hintedOptions({ hinted }: Table): string | undefined {
  const options = hinted?.map(({ key, value }) => `${key}=${value}`).sort();
  return options?.length ? `options:{${options.join(', ')}}` : undefined;
}

export function valuesLabel(node: Values, section: Section, mode: RuntimeMode): Label {
  return label('Values', {
    type: mode === 'streaming' && section === 'physical' ? printRowType(node.columns) : undefined,
    tuples: printTuples(node.rows),
    values: mode === 'batch' ? listNames(node) : undefined,
  });
}

export function calcLabel(node: Calc, section: Section): Label {
  const names = node.inputNames ?? namesOf(node.input);
  const items = node.exprs.map((expr, position) => {
    const text = printExpression(expr, section, names);
    const { name } = node.columns[position];
    return text === name ? text : `${text} AS ${name}`;
  });
  const where = node.condition && printExpression(node.condition, section, names);
  return label('Calc', { select: items.join(', '), where });
}

export function watermarkAssignerLabel(node: WatermarkAssigner, section: Section): Label {
  const names = namesOf(node.input);
  const watermark = printExpression(node.watermark, section, names);
  return label('WatermarkAssigner', { rowtime: names[node.rowtime], watermark });
}

export function unionLabel(node: Union): Label {
  return label('Union', { all: true, union: listNames(node) });
}

export function sinkLabel(node: Sink): Label {
  return label('Sink', {
    table: qualifiedName(node.table.name),
    targetColumns: node.targetColumns?.map((position) => `[${position}]`).join(),
    fields: listNames(node.input),
    upsertMaterialize: node.materializesUpserts || undefined,
  });
}
