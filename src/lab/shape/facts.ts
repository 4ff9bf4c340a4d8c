// The facts that several kinds of operator share.
import type { SourceRange } from '../../../grammar/source.js';
import type { AttachedWindowing, Ranking, TimeWindowing } from '../../planner/physical.js';
import type { SortKey, WindowShape } from '../../planner/terms.js';
import type { Frame, FrameBound } from '../../sql/expression.js';
import { type Column, type ColumnIndex, isInterval, type TimeAttribute, timeAttributeOf } from '../../sql/types.js';
import { duration, intervalLiteral } from './durations.js';
import { essenceOf, type Lineage } from './lineage.js';
import type { Fact, FactName } from './shape.js';

export const NOTHING = 'nothing';

export function fact(name: FactName, text: string, more: Partial<Fact> = {}): Fact {
  return { name, text, essence: text, ...more };
}

function listed(items: readonly string[]): string {
  return items.join(', ') || NOTHING;
}

/** The order of keys does not matter. */
export function keysFact(name: FactName, keys: readonly ColumnIndex[], columns: readonly Lineage[]): Fact {
  const asSet = (show: (column: Lineage) => string): string =>
    listed([...new Set(keys.map((key) => show(columns[key])))].sort());
  return { name, text: asSet(({ text }) => text), essence: asSet(essenceOf) };
}

export function orderFacts(keys: readonly SortKey[], columns: readonly Lineage[]): [order: Fact, direction: Fact] {
  const at = keys[0]?.range;
  const directions = keys.map(({ descending }) => (descending ? 'DESC' : 'ASC'));
  const inFull = keys
    .map(({ column, descending, nullsFirst }, i) => {
      const nulls = nullsFirst === descending ? ` NULLS ${nullsFirst ? 'FIRST' : 'LAST'}` : '';
      return `${columns[column].text} ${directions[i]}${nulls}`;
    })
    .join(', ');
  const sorted = keys.map(({ column }) => columns[column]);
  return [
    fact('wrongOrder', listed(sorted.map(({ text }) => text)), {
      essence: listed(sorted.map(essenceOf)),
      subject: inFull,
      at,
    }),
    fact('wrongSortDirection', inFull, { essence: directions.join(), at }),
  ];
}

export function clockFact(clock: TimeAttribute | undefined, time: Lineage, at?: SourceRange): Fact {
  const text = clock ? { rowtime: 'event time', proctime: 'processing time' }[clock] : 'a plain timestamp';
  return fact('wrongClock', text, { subject: time.text, at });
}

export function ranksFact({ start, end, boundRange }: Pick<Ranking, 'start' | 'end' | 'boundRange'>): Fact {
  const first = Math.max(start, 1);
  const subject = first === end ? `= ${end}` : first === 1 ? `<= ${end}` : `BETWEEN ${first} AND ${end}`;
  return fact('wrongRanks', first === end ? `rank ${end}` : `ranks ${first} to ${end}`, { subject, at: boundRange });
}

export function rankingFacts(ranking: Ranking, columns: readonly Lineage[]): Fact[] {
  return [
    keysFact('wrongPartition', ranking.partitionBy, columns),
    ...orderFacts(ranking.orderBy, columns),
    ranksFact(ranking),
    fact('rankOutput', ranking.outputsRank ? 'selected' : 'left out'),
  ];
}

/** Shares its first facts with a ranking, which explains a Top-N that was meant to be a deduplication. */
export function deduplicationFacts(
  { key, keep, time }: { readonly key: readonly ColumnIndex[]; readonly keep: string; readonly time: SortKey },
  clock: TimeAttribute,
  columns: readonly Lineage[],
): Fact[] {
  const column = columns[time.column];
  return [
    keysFact('wrongPartition', key, columns),
    clockFact(clock, column, time.range),
    orderFacts([time], columns)[0],
    ranksFact({ start: 1, end: 1 }),
    fact('wrongKeep', keep, { subject: column.text, at: time.range }),
  ];
}

export function windowFacts(
  windowing: TimeWindowing | AttachedWindowing,
  declared: readonly Column[],
  columns: readonly Lineage[],
): Fact[] {
  const window = fact('wrongWindow', describeWindow(windowing.shape, 'time' in windowing ? columns : undefined));
  if (!('time' in windowing)) return [window];
  const time = columns[windowing.time];
  const clock = clockFact(timeAttributeOf(declared[windowing.time].type), time);
  return [window, clock, fact('wrongTimeColumn', time.text, { essence: essenceOf(time) })];
}

function describeWindow(shape: WindowShape, columns: readonly Lineage[] | undefined): string {
  if (shape.kind === 'SESSION') {
    const keys = columns && shape.partitionBy.length > 0 && keysFact('wrongPartition', shape.partitionBy, columns);
    return `SESSION with a gap of ${duration(shape.gap)}${keys ? ` for each ${keys.text}` : ''}`;
  }
  const pace = shape.kind === 'HOP' ? shape.slide : shape.kind === 'CUMULATE' ? shape.step : undefined;
  const every = pace === undefined ? '' : ` every ${duration(pace)}`;
  return `${shape.kind} of ${duration(shape.size)}${every}${shape.offset ? `, offset by ${duration(shape.offset)}` : ''}`;
}

export function describeFrame({ unit, from, to }: Frame): string {
  const describe = ({ side, distance }: FrameBound): string => {
    if (side === 'CURRENT ROW') return side;
    if (!distance) return `UNBOUNDED ${side}`;
    return `${isInterval(distance.type) ? intervalLiteral(Number(distance.value)) : distance.value} ${side}`;
  };
  return `${unit} BETWEEN ${describe(from)} AND ${describe(to)}`;
}
