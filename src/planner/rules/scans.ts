// Pushes filters, projections and limits into the scans that take them.
import { acceptsPushDown } from '../../connectors/index.js';
import { allOf, columnsRead, contains, type Expr, moveColumns, rewrite } from '../../sql/expression.js';
import { formatter } from '../../sql/format.js';
import { isInterval } from '../../sql/types.js';
import type { LogicalNode, Scan } from '../logical.js';
import { simplifyCondition } from '../simplify/index.js';
import { clausesOf, inPairs } from '../simplify/normal-form.js';
import { expandSearches } from '../simplify/search.js';
import type { Rule } from './engine.js';
import { atLeastOne, overNarrowed } from './projects.js';

function isOpenScan(node: LogicalNode): node is Scan {
  return node.kind === 'scan' && acceptsPushDown(node.table);
}

/** The scan only lists the terms: the condition stays above it, in the form that listing them gave it. */
export const filterIntoScan: Rule = (node) => {
  if ((node.kind !== 'filter' && node.kind !== 'calc') || !node.condition || !isOpenScan(node.input)) return undefined;
  const scan = node.input;
  if (scan.pushed?.filter || scan.pushed?.limit !== undefined) return undefined;
  const clauses = clausesOf(node.condition.kind === 'search' ? expandSearches(node.condition) : node.condition);
  const offered = clauses.filter(canBeOffered).map(respelled);
  if (offered.length === 0) return undefined;
  const project = scan.pushed?.project;
  const filter = offered.map((term) =>
    inPairs(moveColumns(expandSearches(term), (index) => project?.[index] ?? index)),
  );
  const condition = simplifyCondition(allOf([...offered, ...clauses.filter((term) => !canBeOffered(term))]));
  return { ...node, condition, input: { ...scan, pushed: { ...scan.pushed, filter } } };
};

/** Flink offers a connector only the calls that its Table API has too. */
const NOT_OFFERED = new Set([
  'CASE',
  'IF',
  'TRIM',
  '||',
  'CONCAT_WS',
  'TO_TIMESTAMP_LTZ',
  'IS NOT DISTINCT FROM',
  'IS DISTINCT FROM',
  'Reinterpret',
  '/INT',
]);

function canBeOffered(term: Expr): boolean {
  return !contains(term, (part) => part.kind === 'call' && NOT_OFFERED.has(part.name));
}

/** A constant comes back from the connector as a Java value, which is spelled in one way. */
function respelled(term: Expr): Expr {
  return rewrite(term, (part) => {
    if (part.kind !== 'constant' || part.value === null) return undefined;
    const { type } = part;
    if (isInterval(type))
      return {
        ...part,
        type: { ...type, qualifier: type.name === 'INTERVAL_DAY_TIME' ? 'DAY TO SECOND' : 'YEAR TO MONTH' },
      };
    const text = type.name === 'DOUBLE' ? formatter(type, 'UTC')(part.value) : undefined;
    return text ? { ...part, written: text.includes('E') ? text : `${text}E0` } : undefined;
  });
}

export const projectIntoScan: Rule = (node) => {
  if (node.kind !== 'project' || !isOpenScan(node.input)) return undefined;
  const scan = node.input;
  const kept = atLeastOne(columnsRead(node.exprs));
  if (kept.length === scan.columns.length) return undefined;
  const project = kept.map((index) => scan.pushed?.project?.[index] ?? index);
  const columns = kept.map((index) => scan.columns[index]);
  return overNarrowed(node, { ...scan, pushed: { ...scan.pushed, project }, columns }, kept);
};

export const limitIntoScan: Rule = (node) => {
  if (node.kind !== 'sort' || node.orderBy.length || node.fetch === undefined || node.input.kind !== 'scan')
    return undefined;
  const scan = node.input;
  if (scan.pushed?.limit !== undefined) return undefined;
  return { ...node, input: { ...scan, pushed: { ...scan.pushed, limit: (node.offset ?? 0) + node.fetch } } };
};
