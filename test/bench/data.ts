import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../support/random.js';
import { timestampAt } from '../support/timestamps.js';

interface BenchTable {
  readonly columns: string;
  lines(size: number, random: Random): Iterable<string>;
}

const STATUSES = ['created', 'paid', 'shipped', 'delivered'];
const CURRENCIES = ['EUR', 'GBP', 'JPY', 'KRW', 'USD'];
const WIDE_COLUMNS = Array.from({ length: 100 }, (_, i) => `c${i}`);

const TABLES = {
  /** Like the lab's: orders have 1 to 4 events, 2.5 on average, so keep-last prints 1.6 rows for each one read. */
  events: {
    columns: 'order_id STRING, status STRING, amount INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts',
    *lines(size, random) {
      for (let first = 0, second = 0; second < size; first += 100) {
        const amounts = Array.from({ length: 100 }, () => random.between(1, 300) * 100);
        for (const [step, status] of STATUSES.entries()) {
          for (let i = 0; i < 100 && second < size; i++) {
            if (i % 4 >= step) yield `o${first + i},${status},${amounts[i]},${timestampAt(second++)}`;
          }
        }
      }
    },
  },
  sales: {
    columns: 'sale_id STRING, category STRING, product STRING, qty INT, ts TIMESTAMP(3)',
    lines: (size, random) =>
      numbered(
        size,
        (i) => `s${i},c${random.between(1, 5)},p${random.between(1, 12)},${random.between(1, 9)},${timestampAt(i)}`,
      ),
  },
  payments: {
    columns: `id BIGINT, currency STRING, amount DECIMAL(12, 2), ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND`,
    lines: (size, random) =>
      numbered(
        size,
        (i) => `${i},${random.pick(CURRENCIES)},${(random.between(1, 1e7) / 100).toFixed(2)},${timestampAt(i)}`,
      ),
  },
  /** A new rate for every hundred payments. */
  rates: {
    columns: 'currency STRING, rate DECIMAL(8, 4), ts TIMESTAMP(3), WATERMARK FOR ts AS ts',
    lines: (size, random) =>
      numbered(
        size / 100,
        (i) => `${CURRENCIES[i % 5]},${(random.between(1, 2e4) / 1e4).toFixed(4)},${timestampAt(i * 100)}`,
      ),
  },
  /** Every player scores twice, so half of the rows retract an earlier one from a state of size / 2. */
  scores: {
    columns: 'player INT, score INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts',
    lines: (size, random) =>
      numbered(size, (i) => `${i % Math.ceil(size / 2)},${random.between(1, 1e9)},${timestampAt(i)}`),
  },
  wide: {
    columns: WIDE_COLUMNS.map((name, i) => `${name} ${i % 2 === 0 ? 'INT' : 'STRING'}`).join(', '),
    lines: (size, random) => numbered(size, () => WIDE_COLUMNS.map(() => random.between(1, 99_999)).join(',')),
  },
} satisfies Record<string, BenchTable>;

export type TableName = keyof typeof TABLES;

/** Makes a folder for one size, with a ddl.sql for every table and the data of those named. */
export function prepareData(root: string, size: number, names: readonly TableName[]): string {
  const folder = join(root, `rows-${size}`);
  mkdirSync(folder, { recursive: true });
  const statements = Object.entries(TABLES).map(
    ([name, { columns }]) =>
      `CREATE TABLE ${name} (${columns})\nWITH ('connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv');\n`,
  );
  writeFileSync(join(folder, 'ddl.sql'), statements.join(''));
  for (const name of names) {
    const path = join(folder, `${name}.csv`);
    if (!existsSync(path)) writeLines(path, TABLES[name].lines(size, new Random(1)));
  }
  return folder;
}

function* numbered(count: number, line: (i: number) => string): Iterable<string> {
  for (let i = 0; i < count; i++) yield line(i);
}

/** Renamed at the end, since a later run trusts any file that it finds. */
function writeLines(path: string, lines: Iterable<string>): void {
  const file = openSync(`${path}.part`, 'w');
  let block = '';
  for (const line of lines) {
    block += `${line}\n`;
    if (block.length < 1 << 20) continue;
    writeFileSync(file, block);
    block = '';
  }
  writeFileSync(file, block);
  closeSync(file);
  renameSync(`${path}.part`, path);
}
