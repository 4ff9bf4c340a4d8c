import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../support/random.js';
import { timestampAt } from '../support/timestamps.js';

interface BenchTable {
  readonly columns: string;
  /** CSV unless given. */
  readonly format?: 'json';
  lines(size: number, random: Random): Iterable<string>;
}

const STATUSES = ['created', 'paid', 'shipped', 'delivered'];
const CURRENCIES = ['EUR', 'GBP', 'JPY', 'KRW', 'USD'];
const WIDE_COLUMNS = Array.from({ length: 100 }, (_, i) => `c${i}`);

const CJK_STATUSES = ['주문 생성', '결제, 완료', '配送中 ""速達""', '배송 완료'];
const PRODUCTS = 20_000;

/** Like the lab's: orders have 1 to 4 events, 2.5 on average, so keep-last prints 1.6 rows for each one read. */
function events(line: (id: string, step: number, amount: number, ts: string) => string): BenchTable {
  return {
    columns: 'order_id STRING, status STRING, amount INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts',
    *lines(size, random) {
      for (let first = 0, second = 0; second < size; first += 100) {
        const amounts = Array.from({ length: 100 }, () => random.between(1, 300) * 100);
        for (const step of STATUSES.keys()) {
          for (let i = 0; i < 100 && second < size; i++) {
            if (i % 4 >= step) yield line(`o${first + i}`, step, amounts[i], timestampAt(second++));
          }
        }
      }
    },
  };
}

const TABLES = {
  events: events((id, step, amount, ts) => `${id},${STATUSES[step]},${amount},${ts}`),
  quoted_events: events((id, step, amount, ts) => `"${id}","${CJK_STATUSES[step]}",${amount},"${ts}"\r`),
  json_events: {
    ...events((id, step, amount, ts) => JSON.stringify({ order_id: id, status: STATUSES[step], amount, ts })),
    format: 'json',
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
  /** Flink's temporal join goes over all of a key's waiting rows at each timer, so a few keys would take it minutes. */
  orders: {
    columns: `id BIGINT, product INT, qty INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND`,
    lines: (size, random) =>
      numbered(size, (i) => `${i},${random.between(1, PRODUCTS)},${random.between(1, 9)},${timestampAt(i + 1)}`),
  },
  /** A new price for every hundred orders, after a first one for each product that no order races with. */
  prices: {
    columns: 'product INT, price DECIMAL(8, 2), ts TIMESTAMP(3), WATERMARK FOR ts AS ts',
    lines: (size, random) =>
      numbered(PRODUCTS + size / 100, (i) => {
        const second = i < PRODUCTS ? 0 : (i - PRODUCTS) * 100 + 1;
        return `${(i % PRODUCTS) + 1},${(random.between(1, 1e5) / 100).toFixed(2)},${timestampAt(second)}`;
      }),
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
  const statements = Object.entries<BenchTable>(TABLES).map(
    ([name, { columns, format = 'csv' }]) =>
      `CREATE TABLE ${name} (${columns})\nWITH ('connector' = 'filesystem', 'path' = '${name}', 'format' = '${format}');\n`,
  );
  writeFileSync(join(folder, 'ddl.sql'), statements.join(''));
  for (const name of names) {
    const path = join(folder, name);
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
