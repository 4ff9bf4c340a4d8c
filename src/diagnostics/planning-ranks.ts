import type { SourceRange } from '../../grammar/source.js';
import { catalogue } from './diagnostic.js';
import { tableException, validationException } from './flink-errors.js';

/** A ranking function that did not become a Top-N, and the condition on it, if there is one. */
export interface UnboundedRank {
  readonly name: string;
  readonly bound?: SourceRange;
  readonly isOverlooked?: boolean;
}

const OVERLOOKED =
  'With this condition beside the bound on the rank, and a computed column, Flink 2.2.0 overlooks the ranking';
const KEEP_RANK_APART =
  'Select plain columns here, or move the condition into the ranked subquery if that means the same.';

export function whyUnbounded({ name, bound, isOverlooked }: UnboundedRank): string {
  if (isOverlooked) return `${OVERLOOKED}, so the query is no Top-N or deduplication.`;
  return bound
    ? `This condition does not bound ${name}() in a form that Flink recognises, so the query is no Top-N or deduplication.`
    : `Nothing filters ${name}(), so the query is no Top-N or deduplication.`;
}

export function howToBound({ bound, isOverlooked }: UnboundedRank): string {
  if (isOverlooked) return KEEP_RANK_APART;
  return bound
    ? 'Write the bound as `rn = 1`, `rn <= N` or `rn BETWEEN A AND B`, joined to other conditions by AND only: no OR, IN, `<>`, cast or arithmetic. The ranking must be the only OVER call of its SELECT.'
    : 'Wrap this SELECT in a subquery and add `WHERE rn = 1` (or `rn <= N`) outside it, or add `QUALIFY rn = 1`.';
}

export const ranking = catalogue({
  rankWithoutEnd: () => ({
    kind: 'rejected',
    flink: tableException(
      'Rank end is not specified. Currently rank only support TopN, which means the rank end must be specified.',
    ),
    message: 'The rank has a lower bound but no upper one, so a stream would have to keep every row.',
    fix: "Add an upper bound, as in `rn BETWEEN 2 AND 10`, or use batch mode: SET 'execution.runtime-mode' = 'batch';",
  }),
  rankEndNotPositive: (end: number) => ({
    kind: 'rejected',
    flink: tableException(`Rank end should not less than zero, but now is ${end}`),
    message: 'Ranks start at 1, so no row meets this bound.',
    fix: 'Keep the first row with `rn = 1`.',
  }),
  rankWithoutOrder: (name: string) => ({
    kind: 'rejected',
    flink: validationException(
      'Over Agg: The window rank function requires order by clause with non-constant fields. please re-check the over window statement.',
    ),
    message: `${name}() needs an ORDER BY on a column inside OVER (...) to know which row comes first.`,
    fix: 'Add `ORDER BY ts ASC` to keep the first row, or `ORDER BY ts DESC` to keep the last.',
  }),
  rankNotBounded: (rank: UnboundedRank) => ({
    kind: 'rejected',
    flink: tableException('The window can only be ordered in ASCENDING mode.'),
    message: `${whyUnbounded(rank)} It would number every row, which a stream cannot do in descending order.`,
    fix: howToBound(rank),
  }),
  rankWithTiesOnStream: (name: string) => ({
    kind: 'rejected',
    flink: tableException(`${name}() on streaming table is not supported currently`),
    message: `A streaming Top-N takes only ROW_NUMBER(), not ${name}().`,
    fix: 'Use ROW_NUMBER(), with a second sort key if ties matter, or use batch mode.',
  }),
  rankWithTiesInWindow: (name: string) => ({
    kind: 'rejected',
    flink: tableException(
      `${name}() function is not supported on Window TopN currently, only ROW_NUMBER() is supported.`,
    ),
    message: `A window Top-N takes only ROW_NUMBER(), not ${name}().`,
    fix: 'Use ROW_NUMBER(), with a second sort key if ties matter, or use batch mode.',
  }),
  windowRankByProctime: () => ({
    kind: 'rejected',
    flink: tableException('Processing time Window TopN is not supported yet.'),
    message: 'A window Top-N needs windows of event time, and these are of processing time.',
    fix: 'Give the table a WATERMARK, and name that column in DESCRIPTOR(...).',
  }),

  numbersEveryRow: (rank: UnboundedRank) => ({
    kind: 'hint',
    message: `${whyUnbounded(rank)} It numbers every row, and keeps them all.`,
    fix: howToBound(rank),
  }),
  orderedByProctime: () => ({
    kind: 'hint',
    message:
      'The order is by processing time, so it is the order of arrival. On a cluster that order, and the count of updates, can vary from run to run.',
    fix: 'For a result that repeats, order by a column that has a WATERMARK.',
  }),
  topOneWithoutWatermark: (table: string, column: string, declaration: SourceRange) => ({
    kind: 'hint',
    message: `\`${column}\` has no WATERMARK, so this is a Top-1, not a Deduplicate. A tie keeps the earlier row, and even keeping the first row gives updates.`,
    fix: `Add \`WATERMARK FOR ${column} AS ${column}\` to the columns of \`${table}\`.`,
    related: [{ at: declaration, message: `\`${column}\` is declared here as a plain timestamp.` }],
  }),
  topOneByExpression: (column: string) => ({
    kind: 'hint',
    message: `The order is by a cast or an expression of \`${column}\`, which is no longer a time attribute, so this is a Top-1, not a Deduplicate.`,
    fix: `Order by \`${column}\` itself.`,
  }),
  topOneBySecondKey: (column: string) => ({
    kind: 'hint',
    message: 'A second sort key makes this a Top-1, not a Deduplicate.',
    fix: `Order by \`${column}\` alone.`,
  }),

  topOneUpdatesDiffer: () => ({
    kind: 'difference',
    message:
      'Flink 2.2.0 plans this Top-1 as insert-only although it updates, so a cluster sends no -U, and an aggregate above it counts every version. flinklet plans it as updating.',
    fix: 'To get the same on a cluster, order by one key, DESC (negate a number to turn it round).',
  }),
  topOneTakenForFixed: () => ({
    kind: 'difference',
    message:
      'Flink 2.2.0 assumes that the leader of this Top-1 over distinct rows never changes, so a MIN, MAX or Top-N above it can end with a wrong result on a cluster. flinklet follows the changes.',
    fix: 'To get the same on a cluster, order by one key, DESC (negate a number to turn it round).',
  }),
  offsetOverUpdatesDiffers: () => ({
    kind: 'difference',
    message:
      'Flink 2.2.0 loses retractions in a Top-N over updates that skips the first ranks and does not output the rank, so a cluster ends with wrong rows. flinklet retracts them.',
    fix: 'To get the same on a cluster, use ROW_NUMBER() with a range of ranks, and select the rank.',
  }),
  retractionsLost: () => ({
    kind: 'difference',
    message:
      'Flink 2.2.0 expects each row here only to be updated under one key, but a ranking or an outer join below also replaces rows by others. So a cluster can end with wrong rows. flinklet retracts them.',
  }),
  leaderChangeDiffers: () => ({
    kind: 'difference',
    message:
      'Where the leader of this Top-1 changes only in columns that it is not ordered by, Flink 2.2.0 loses the change. flinklet sends it.',
    fix: 'To get the same on a cluster, select only the keys and the columns in ORDER BY.',
  }),
  filterUndoesRank: () => ({
    kind: 'difference',
    message: `${OVERLOOKED} and fails on its order. flinklet runs it.`,
    fix: KEEP_RANK_APART,
  }),
  tiedRanksDiffer: (name: string) => ({
    kind: 'difference',
    message: `On a stream, Flink 2.2.0 gives rows with equal sort keys a wrong ${name}(). flinklet gives the standard one.`,
  }),
});
