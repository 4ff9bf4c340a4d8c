import { Random } from '../../support/random.js';
import { distinct, groupBy } from './aggregates.js';
import { generateData } from './data.js';
import { Draft, type Nesting, type Stage } from './draft.js';
import { intervalJoin, regularJoin, semiJoin, temporalJoin, windowJoin } from './joins.js';
import { overAggregate } from './over.js';
import { compute, filter, union } from './projections.js';
import { deduplicate, sort, topN } from './ranks.js';
import { type Defined, lines } from './relation.js';
import { createTable, type TableName } from './tables.js';
import { legacyWindow, rankInWindows, rankWindowResults, windowAggregate } from './windows.js';

const DATA_SETS = 20;

const STAGES = {
  filter,
  compute,
  deduplicate,
  topN,
  groupBy,
  distinct,
  union,
  sort,
  windowAggregate,
  legacyWindow,
  rankInWindows,
  rankWindowResults,
  overAggregate,
  regularJoin,
  semiJoin,
  intervalJoin,
  temporalJoin,
  windowJoin,
} satisfies Record<string, Stage>;

type StageName = keyof typeof STAGES;

/** How often each stage is drawn. Those that fit few inputs weigh more than their share of the queries. */
const WEIGHTS: Record<StageName, number> = {
  filter: 6,
  compute: 9,
  deduplicate: 22,
  topN: 18,
  groupBy: 20,
  distinct: 2,
  union: 2,
  sort: 7,
  windowAggregate: 16,
  legacyWindow: 3,
  rankInWindows: 5,
  rankWindowResults: 50,
  overAggregate: 7,
  regularJoin: 10,
  semiJoin: 3,
  intervalJoin: 14,
  temporalJoin: 20,
  windowJoin: 3,
};

const FIRST_TABLES: TableName[] = [
  'events',
  'events',
  'events',
  'sales',
  'sales',
  'orders',
  'orders',
  'orders',
  'clicks',
  'clicks',
];
const NESTINGS: Nesting[] = ['subquery', 'subquery', 'cte', 'view'];

export interface GeneratedQuery {
  /** Such as `q0042`. */
  readonly name: string;
  readonly mode: 'streaming' | 'batch';
  readonly compare: Defined;
  /** Innermost first. */
  readonly stages: readonly StageName[];
  /** Its views and the query, without the tables. */
  readonly text: string;
  /** Whole scripts, which need only the data. */
  readonly scripts: { readonly result: string; readonly plan: string };
}

/** Every data file that a seed's queries read, by path. */
export function generateFiles(seed: number): Record<string, string> {
  const files: Record<string, string> = {};
  for (let set = 0; set < DATA_SETS; set++) {
    const data = generateData(new Random(seed, -2 - set));
    for (const [name, text] of Object.entries(data)) files[`data/${set}/${name}`] = text;
  }
  return files;
}

/** A query depends on its seed and number alone, so a larger count extends a smaller one. */
export function generateQuery(seed: number, number: number): GeneratedQuery {
  const random = new Random(seed, number);
  const draft = new Draft(random, random.chance(0.25), random.pick(NESTINGS));
  const depth = random.pick([1, 1, 1, 2, 2, 2, 2, 2, 3, 3]);
  const choices = Object.entries(WEIGHTS).map(([name, weight]) => [weight, name as StageName] as const);
  const stages: StageName[] = [];
  let relation = draft.table(random.pick(FIRST_TABLES));
  while (stages.length < depth) {
    const name = random.weighted(choices);
    if (name === 'sort' && stages.length < depth - 1) continue;
    const next = STAGES[name](draft, relation);
    if (next === undefined) continue;
    stages.push(name);
    relation = next;
  }

  const { views, query } = draft.finish(relation);
  const text = lines(views, query);
  const tables = lines(...[...draft.tables].map((name) => createTable(name, `data/${number % DATA_SETS}`)));
  const setMode = draft.batch ? "SET 'execution.runtime-mode' = 'batch';" : '';
  // The course switches to batch mode after its DDL, where Flink fails if the query reads a time column.
  const setUp = /\bts\b|_time\b|SELECT \*/.test(text) ? lines(setMode, tables) : lines(tables, setMode);
  return {
    name: `q${String(number).padStart(4, '0')}`,
    mode: draft.batch ? 'batch' : 'streaming',
    compare: relation.defined,
    stages,
    text,
    scripts: {
      result: `${lines(`-- compare: ${relation.defined}`, setUp, views, query)}\n`,
      plan: `${lines(setUp, views, 'EXPLAIN CHANGELOG_MODE', query)}\n`,
    },
  };
}
