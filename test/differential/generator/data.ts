import type { Random } from '../../support/random.js';
import { timestampAt } from '../../support/timestamps.js';
import { CARRIERS, CATEGORIES, CURRENCIES, CUSTOMERS, PAGES, PRODUCTS, REGIONS, STATUSES } from './tables.js';

type Cells = (string | number | boolean)[];

/** One CSV file for each table, by file name. Times are whole seconds, since Flink sends finer watermarks by the clock. */
export function generateData(random: Random): Record<string, string> {
  const orNull = <T>(value: T): T | '' => (random.chance(0.08) ? '' : value);
  const id = (prefix: string, n: number): string => `${prefix}${String(n).padStart(2, '0')}`;
  const money = (): string => random.pick(['4.50', '9.99', '20.50', (random.between(100, 9000) / 100).toFixed(2)]);
  const rows = (count: number, times: Times, cells: (n: number) => Cells): Cells[] =>
    timesOf(random, count, times).map((time, i) => [...cells(i + 1), time]);
  const resent = (original: Cells[]): Cells[] => original.flatMap((row) => (random.chance(0.12) ? [row, row] : [row]));

  const tables: Record<string, Cells[]> = {
    events: resent(
      rows(28, { ties: true, late: true }, () => [
        orNull(id('o', random.between(1, 9))),
        orNull(random.pick(STATUSES)),
        orNull(random.between(-1, 9) * 100),
      ]),
    ),
    sales: rows(32, { ties: true, late: true }, (n) => [
      id('s', n),
      orNull(random.pick(CATEGORIES)),
      random.pick(PRODUCTS),
      orNull(random.between(-1, 8)),
      orNull(money()),
    ]),
    orders: rows(24, { ties: true }, (n) => [
      id('o', n),
      orNull(random.pick(CUSTOMERS)),
      orNull(random.pick(CURRENCIES)),
      orNull(money()),
      random.between(1, 6),
      orNull(random.chance(0.4)),
    ]),
    clicks: resent(
      rows(28, { ties: true, late: true }, () => [
        orNull(random.pick(CUSTOMERS)),
        random.pick(PAGES),
        orNull(random.between(0, 12) * 500),
        orNull(random.between(-2, 20) / 4),
      ]),
    ),
    shipments: rows(20, { ties: true }, (n) => [
      orNull(id('o', Math.max(1, n - random.between(0, 4)))),
      random.pick(CARRIERS),
      orNull(random.between(1, 9)),
    ]),
    rates: rows(12, {}, () => [random.pick(CURRENCIES), (random.between(1, 20000) / 10000).toFixed(4)]),
    customers: [...random.some(CUSTOMERS, 4), 'zoe'].map((name) => [
      name,
      orNull(random.pick(REGIONS)),
      random.between(1, 3),
    ]),
    products: [...random.some(PRODUCTS, 5), 'vase'].map((name) => [
      name,
      random.pick(['acme', '大和']),
      orNull(money()),
    ]),
  };
  return Object.fromEntries(
    Object.entries(tables).map(([name, cells]) => [`${name}.csv`, cells.map((row) => `${row.join(',')}\n`).join('')]),
  );
}

interface Times {
  readonly ties?: boolean;
  readonly late?: boolean;
}

/** About a quarter of an hour, on a grid coarse enough that some rows fall on a window's edge. */
function timesOf(random: Random, count: number, { ties, late }: Times): string[] {
  let seconds = 0;
  return Array.from({ length: count }, () => {
    if (!(ties && random.chance(0.2))) seconds += 5 * random.between(1, Math.round(420 / count));
    return timestampAt(late && random.chance(0.15) ? seconds - 5 * random.between(1, 50) : seconds);
  });
}
