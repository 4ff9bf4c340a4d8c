// How findings speak of operators.
import { NOTHING } from './facts.js';
import { type FactName, factOf, type OperatorKind, type OperatorShape } from './shape.js';

type Tell = (name: FactName) => string;

/** Flink's name for each operator, and the SQL that makes it. */
const OPERATORS: Record<OperatorKind, readonly [name: string, recipe: (tell: Tell) => string]> = {
  scan: ['Scan', (tell) => `Read the table over ${tell('wrongSource')}.`],
  values: ['Values', () => 'Give those rows with VALUES.'],
  deduplicate: [
    'Deduplicate',
    (tell) =>
      `${numbering(tell)}, ordered by the time attribute ${tell('wrongOrder')} alone, and keep number 1 in an outer query.`,
  ],
  rank: [
    'Rank',
    (tell) =>
      `${numbering(tell)}, ordered by ${tell('wrongSortDirection')}, and keep ${tell('wrongRanks')} in an outer query.`,
  ],
  limit: ['Limit', (tell) => `End the query with ${tell('wrongLimit')}.`],
  sort: ['Sort', (tell) => `End the query with ORDER BY ${tell('wrongSortDirection')}.`],
  groupAggregate: [
    'GroupAggregate',
    (tell) =>
      tell('wrongGrouping') === NOTHING
        ? 'Aggregate all the rows into one.'
        : `Aggregate the rows with GROUP BY ${tell('wrongGrouping')}.`,
  ],
  union: ['Union', () => 'Combine the inputs with UNION ALL.'],
  windowTableFunction: ['WindowTableFunction', (tell) => `Read from the table function ${tell('wrongWindow')}.`],
  windowAggregate: [
    'WindowAggregate',
    (tell) =>
      `Read from the table function ${tell('wrongWindow')}, and have both window_start and window_end in GROUP BY.`,
  ],
  windowRank: [
    'WindowRank',
    () => 'Number the rows with both window_start and window_end in PARTITION BY, and bound the number.',
  ],
  windowDeduplicate: [
    'WindowDeduplicate',
    (tell) =>
      `Have both window_start and window_end in PARTITION BY, order by ${tell('wrongOrder')} alone, and keep number 1.`,
  ],
  overAggregate: ['OverAggregate', () => 'Call the function with OVER (...).'],
  join: ['Join', (tell) => `Join the inputs on ${tell('wrongJoinKeys')}, with no bound on their times.`],
  intervalJoin: ['IntervalJoin', (tell) => `Bound both time attributes in the join: ${tell('wrongJoinInterval')}.`],
  windowJoin: ['WindowJoin', () => 'Window both inputs, and join them on window_start and window_end too.'],
  temporalJoin: ['TemporalJoin', (tell) => `Join the versioned side FOR SYSTEM_TIME AS OF ${tell('wrongTimeColumn')}.`],
  sink: ['Sink', (tell) => `Write INSERT ${tell('wrongSink')}.`],
};

export const OPERATOR_KINDS = Object.keys(OPERATORS) as OperatorKind[];

function numbering(tell: Tell): string {
  const keys = tell('wrongPartition');
  return `Number the rows${keys === NOTHING ? '' : ` of each ${keys}`} with ROW_NUMBER()`;
}

export function nameOf(operator: OperatorShape): string {
  return factOf(operator, 'wrongSource')?.subject ?? OPERATORS[operator.kind][0];
}

export function recipeFor(operator: OperatorShape): string {
  return OPERATORS[operator.kind][1]((name) => factOf(operator, name)?.text ?? NOTHING);
}

/** As in `sales -> GroupAggregate -> Rank`. */
export function pipelineOf(operator: OperatorShape): string {
  const inputs = operator.inputs.map(pipelineOf);
  if (inputs.length === 0) return nameOf(operator);
  return `${inputs.length > 1 ? `(${inputs.join(', ')})` : inputs[0]} -> ${nameOf(operator)}`;
}
