import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import { reduceVariances, shareSumsAndCounts } from './aggregate-parts.js';
import {
  aggregateInSelectedOrder,
  aggregatePastProject,
  nameResults,
  pruneUnusedCalls,
  removeAggregateOverUniqueKeys,
  removeConstantKeys,
} from './aggregates.js';
import { mergeCalcs, removeIdleCalc, toCalc } from './calcs.js';
import { pruneEmpty } from './empty.js';
import { applyPass, type Pass, type Rule } from './engine.js';
import { filterBelowAggregate, filterBelowProject, filterBelowUnion, mergeFilters } from './filters.js';
import { recognizeGroupWindow, recognizeUnreadGroupWindow, separateGroupWindow } from './group-windows.js';
import { deriveInputFilters, filterIntoJoin, joinConditionIntoInputs } from './join-filters.js';
import { computeJoinKeys } from './join-keys.js';
import { splitOverCalls } from './over.js';
import {
  mergeProjects,
  projectBelowUnion,
  pruneBelowFilter,
  pruneBelowJoin,
  pruneBelowOver,
  pruneBelowWatermark,
  pruneBelowWindowFunction,
  removeIdleProject,
} from './projects.js';
import { noteUnusableBound, pruneBelowRank, recognizeRank, removeUnusedRank, replaceConstantRank } from './rank.js';
import { reduceFilter, reduceJoin, reduceProject } from './reduce.js';
import { filterIntoScan, limitIntoScan, projectIntoScan } from './scans.js';
import { projectAboveLimit } from './sorts.js';
import { removeSubqueries } from './subqueries.js';
import { recognizeTemporalJoin } from './temporal.js';
import { settleTimeAttributes } from './time-attributes.js';
import { castUnionInputs, unionAsAggregate } from './unions.js';
import { removeJoinBelowDistinct, removeUnusedJoin } from './unused-joins.js';

const REDUCE: readonly Rule[] = [reduceFilter, reduceProject, reduceJoin];

const MOVE_FILTERS: readonly Rule[] = [
  filterIntoJoin,
  joinConditionIntoInputs,
  filterBelowAggregate,
  filterBelowProject,
  filterBelowUnion,
  mergeFilters,
];

const MOVE_PROJECTS: readonly Rule[] = [
  pruneBelowFilter,
  pruneBelowJoin,
  mergeProjects,
  removeIdleProject,
  removeConstantKeys,
  projectBelowUnion,
  pruneBelowWindowFunction,
];

const streamingOnly =
  (rule: Rule): Rule =>
  (node, context) =>
    context.mode === 'streaming' ? rule(node, context) : undefined;

/**
 * Each pass runs to its end before the next starts. The order is Flink's, and it shows in the plans: it decides which
 * scans are pruned and which column names survive.
 */
const PASSES: readonly Pass[] = [
  [nameResults, recognizeTemporalJoin, computeJoinKeys],
  ...REDUCE.map((rule) => [rule]),
  [streamingOnly(removeConstantKeys), streamingOnly(mergeProjects)],
  [separateGroupWindow],
  { fromRoot: streamingOnly(splitOverCalls) },
  [splitOverCalls],
  [recognizeGroupWindow],
  [recognizeUnreadGroupWindow],
  [pruneBelowOver, castUnionInputs],
  [...MOVE_FILTERS, ...REDUCE, computeJoinKeys],
  [deriveInputFilters],
  [...MOVE_FILTERS, ...REDUCE],
  [filterIntoScan, pruneEmpty],
  MOVE_PROJECTS,
  [...MOVE_PROJECTS, removeUnusedJoin, pruneBelowWatermark, projectIntoScan, unionAsAggregate],
  [removeJoinBelowDistinct, removeAggregateOverUniqueKeys, pruneUnusedCalls, shareSumsAndCounts, mergeProjects],
  [aggregatePastProject, aggregateInSelectedOrder, projectAboveLimit, limitIntoScan, mergeProjects],
  [toCalc, mergeCalcs],
  [recognizeRank, noteUnusableBound],
  [streamingOnly(pruneBelowRank)],
  [replaceConstantRank, mergeCalcs],
  [removeUnusedRank],
  [removeIdleCalc, filterIntoScan],
];

/** Afterwards the plan holds no Project, Filter or Correlate, and every expression in it can be run. */
export function optimize(logical: LogicalNode, context: PlanningContext): LogicalNode {
  const optimized = PASSES.reduce<LogicalNode>(
    (plan, pass) => applyPass(plan, pass, context),
    reduceVariances(removeSubqueries(logical, context.report)),
  );
  return settleTimeAttributes(optimized, context);
}
