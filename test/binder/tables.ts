import type { Setup } from '../support/run.js';

function csvTable(name: string, columns: string): string {
  const options = `'connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv', 'csv.null-literal' = ''`;
  return `CREATE TABLE ${name} (${columns}) WITH (${options});`;
}

export const SHOP: Setup = {
  ddl: [
    csvTable('orders', 'id INT, customer STRING, amount INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts'),
    csvTable('customers', 'customer STRING, city STRING, joined TIMESTAMP(3)'),
    "CREATE TABLE sink (id BIGINT NOT NULL, note STRING) WITH ('connector' = 'blackhole');",
  ].join('\n'),
  files: {
    'orders.csv': '1,ann,30,2026-03-01 09:00:00\n2,bob,10,2026-03-01 09:01:00\n3,ann,20,2026-03-01 09:02:00\n',
    'customers.csv': 'ann,Seoul,2026-01-01 00:00:00\nbob,Osaka,2026-01-02 00:00:00\n',
  },
};

export type Pair = readonly [number | null, number | null];

/** The tables `l (a, b)` and `r (a, b)`. */
export function pairs(left: readonly Pair[], right: readonly Pair[], mode: string): Setup {
  const csv = (rows: readonly Pair[]): string => rows.map((row) => `${row.join()}\n`).join('');
  return {
    ddl: [csvTable('l', 'a INT, b INT'), csvTable('r', 'a INT, b INT')].join('\n'),
    files: { 'l.csv': csv(left), 'r.csv': csv(right) },
    settings: { 'execution.runtime-mode': mode },
  };
}
