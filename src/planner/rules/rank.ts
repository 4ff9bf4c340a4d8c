// Recognises a bounded ROW_NUMBER as a Rank, then trims what the Rank carries.
import { fail } from '../../diagnostics/diagnostic.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { allOf, columnRefs, columnsRead, conjuncts, constant, type Expr, moveColumns } from '../../sql/expression.js';
import { BIGINT } from '../../sql/types.js';
import type { Calc, LogicalNode, Rank } from '../logical.js';
import { uniqueKeysOf } from '../metadata/keys.js';
import { roughSelectivity, selectivity } from '../metadata/selectivity.js';
import { ascending, calc, isIdentity, namesOf, positionsIn, withDerivedColumns } from '../nodes.js';
import { inPairs } from '../simplify/normal-form.js';
import { isRankFunction, moveSortKeys } from '../terms.js';
import { isWork } from './calcs.js';
import type { Rule } from './engine.js';
import { readRankBounds, refuseVariableBound } from './rank-bounds.js';

export const recognizeRank: Rule = (node, { mode, report }) => {
  if (node.kind !== 'calc' || !node.condition || node.input.kind !== 'over' || node.input.isBoundOverlooked)
    return undefined;
  const over = node.input;
  const [{ partitionBy, orderBy, functions }] = over.windows;
  const rankFunction = functions[0].name;
  if (over.windows.length > 1 || functions.length > 1 || !isRankFunction(rankFunction)) return undefined;
  // Batch mode numbers every row and then filters, except for RANK.
  if (orderBy.length === 0 || (mode === 'batch' && rankFunction !== 'RANK')) return undefined;
  const rankColumn = over.input.columns.length;
  const bounds = readRankBounds(node.condition, rankColumn);
  if (mode === 'streaming') refuseVariableBound(bounds?.rest ?? conjuncts(node.condition), rankColumn);
  if (!bounds) return undefined;
  const { start, end, range: boundRange, rest } = bounds;
  if (end === undefined) return mode === 'batch' ? undefined : fail(ranking.rankWithoutEnd(boundRange));
  if (columnsRead(rest).includes(rankColumn)) return undefined;
  if (end <= 0) fail(ranking.rankEndNotPositive(boundRange, end));
  if (mode === 'streaming' && seemsCheaperUnranked(node, over.input, allOf(rest))) {
    const range = rest[0].range ?? boundRange;
    const runsInFlink = orderBy.length === 1 && !orderBy[0].descending;
    if (runsInFlink) return { ...node, input: { ...over, unusableBound: range, isBoundOverlooked: true } };
    report(ranking.filterUndoesRank(range));
  }

  const selected = node.exprs.findLastIndex((expr) => expr.kind === 'column' && expr.index === rankColumn);
  // The rank takes its alias from the Calc that bounds it. In batch mode a bare bound is a Calc of its own.
  const alias = selected >= 0 && (mode === 'streaming' || rest.length > 0) ? node.columns[selected].name : undefined;
  const ownName = over.columns[rankColumn].name;
  const rankName = alias === undefined || alias.startsWith(ownName) ? ownName : alias;
  const outputsRank = columnsRead(node.exprs).includes(rankColumn);
  const rank = withDerivedColumns<Rank>({
    kind: 'rank',
    input: over.input,
    rankFunction,
    partitionBy,
    orderBy,
    start,
    end,
    outputsRank,
    boundRange,
    range: over.range,
    rankName,
    columns: [],
  });
  return calcIfNeeded(calc(rank, node.exprs, namesOf(node), inPairs(allOf(rest), ['AND'])));
};

/** Flink then expects fewer rows to compute on if it numbers every row, and never makes the Rank. */
function seemsCheaperUnranked({ exprs }: Calc, input: LogicalNode, otherTerms: Expr | undefined): boolean {
  return (
    input.kind === 'watermarkAssigner' && exprs.some(isWork) && selectivity(otherTerms) < roughSelectivity(otherTerms)
  );
}

/** Remembers, for the error or the hint, a condition that reads a rank and yet did not make a Rank of it. */
export const noteUnusableBound: Rule = (node) => {
  if (node.kind !== 'calc' || node.input.kind !== 'over' || node.input.unusableBound) return undefined;
  const width = node.input.input.columns.length;
  const term = conjuncts(node.condition).find((each) => columnsRead([each]).some((index) => index >= width));
  return term?.range && { ...node, input: { ...node.input, unusableBound: term.range } };
};

/** Drops the columns that nothing reads before they are stored. The input's keys stay, as UpdateFast finds rows by them. */
export const pruneBelowRank: Rule = (node) => {
  if (node.kind !== 'calc' || node.input.kind !== 'rank') return undefined;
  const rank = node.input;
  const { input } = rank;
  const width = input.columns.length;
  const keys = [...rank.partitionBy, ...rank.orderBy.map((key) => key.column), ...uniqueKeysOf(input).flat()];
  const kept = ascending([...readBy(node).filter((index) => index < width), ...keys]);
  if (kept.length === width) return undefined;
  const position = positionsIn([...kept, width]);
  const inputs = columnRefs(input.columns);
  const narrowed = withDerivedColumns({
    ...rank,
    input: calc(
      input,
      kept.map((index) => inputs[index]),
      kept.map((index) => input.columns[index].name),
    ),
    partitionBy: rank.partitionBy.map(position),
    orderBy: moveSortKeys(rank.orderBy, position),
  });
  const move = (expr: Expr): Expr => moveColumns(expr, position);
  return calcIfNeeded(calc(narrowed, node.exprs.map(move), namesOf(node), node.condition && move(node.condition)));
};

export const replaceConstantRank: Rule = (node) => {
  if (node.kind !== 'rank' || !node.outputsRank || node.start !== node.end || node.rankFunction !== 'ROW_NUMBER') {
    return undefined;
  }
  return calc(withoutRank(node), [...columnRefs(node.input.columns), constant(node.end, BIGINT)], namesOf(node));
};

export const removeUnusedRank: Rule = (node) => {
  if (node.kind !== 'calc' || node.input.kind !== 'rank' || !node.input.outputsRank) return undefined;
  return readBy(node).includes(node.input.input.columns.length)
    ? undefined
    : { ...node, input: withoutRank(node.input) };
};

function withoutRank(rank: Rank): Rank {
  return withDerivedColumns({ ...rank, outputsRank: false });
}

function readBy(node: Calc): number[] {
  return columnsRead(node.condition ? [...node.exprs, node.condition] : node.exprs);
}

function calcIfNeeded(node: Calc): LogicalNode {
  return !node.condition && isIdentity(node.exprs, node.input) ? node.input : node;
}
