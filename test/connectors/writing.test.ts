import { describe, expect, test } from 'vitest';
import { runScript } from '../../src/index.js';
import { failureOf, openSession, queryRows, runSql } from '../support/run.js';

const file = (name, columns = 'a INT', options = "'format' = 'csv'") =>
  `CREATE TABLE ${name} (${columns}) WITH ('connector' = 'filesystem', 'path' = '${name}', ${options});\n`;

describe('file sinks', () => {
  const setup = {
    ddl: file('bad') + file('x') + file('y'),
    files: { bad: '1\noops\n', 'x/old': '7\n', 'x/_notes': '' },
  };

  test('a failed overwrite keeps the old files', async () => {
    const { succeeded, host } = await runSql(
      "SET 'execution.runtime-mode' = 'batch';\nINSERT OVERWRITE x SELECT * FROM bad;",
      setup,
    );
    expect([succeeded, await host.files.list('x')]).toEqual([false, ['x/old']]);
  });

  test('a statement set commits all or nothing', async () => {
    const sql = 'EXECUTE STATEMENT SET BEGIN INSERT INTO y VALUES (1); INSERT INTO x SELECT * FROM bad; END;';
    const { succeeded, host } = await runSql(sql, setup);
    expect([succeeded, await host.files.list('x'), await host.files.list('y')]).toEqual([false, ['x/old'], undefined]);
  });

  test('an interrupted insert leaves no file and reports nothing', async () => {
    const ddl = `${file('y')}CREATE TABLE g (a INT) WITH ('connector' = 'datagen');`;
    const { session, host, diagnostics } = await openSession({ ddl });
    const stop = new AbortController();
    const options = { style: 'results', write() {}, signal: stop.signal, onProgress: () => stop.abort() } as const;
    expect(await runScript(session, { name: 'q', text: 'INSERT INTO y SELECT * FROM g;' }, options)).toBe(false);
    expect([await host.files.list('y'), diagnostics]).toEqual([undefined, []]);
  });

  test('a failed CREATE TABLE AS defines no table', async () => {
    const { session } = await runSql("CREATE TABLE z WITH ('connector' = 'blackhole') AS SELECT * FROM bad;", setup);
    expect(session.catalog.find('z')).toBeUndefined();
  });

  test.each(["'format' = 'csv'", "'format' = 'csv', 'csv.escape-character' = '\\'", "'format' = 'json'"])(
    'what is written with %s reads back',
    async (options) => {
      const ddl = file('t', 's STRING, b BIGINT, m DECIMAL(30, 4), ts TIMESTAMP(9)', options);
      const values = `SELECT '"a\\n,' || CHR(10), 9223372036854775807, CAST('12345678901234567890000' AS DECIMAL(30, 4)),
        TIMESTAMP '1969-12-31 23:59:59.000000010'`;
      const { table } = await queryRows(`INSERT INTO t ${values};\nSELECT * FROM t;`, { ddl });
      expect(table).toEqual([['"a\\n,\n', 9223372036854775807n, 123456789012345678900000000n, -999999990]]);
    },
  );

  test('a cell that needs quotes is not written without them', async () => {
    const ddl = file('t', 's STRING', "'format' = 'csv', 'csv.disable-quote-character' = 'true'");
    expect((await failureOf("INSERT INTO t VALUES ('a,b');", { ddl })).code).toBe('cell-needs-quotes');
  });
});

test('print writes rows as Java spells them', async () => {
  const { printed } = await runSql(`
    CREATE TABLE p (s STRING, ok BOOLEAN, a TIMESTAMP(3), b TIMESTAMP(3)) WITH ('connector' = 'print', 'print-identifier' = 'p');
    INSERT INTO p SELECT CAST(NULL AS STRING), TRUE, TIMESTAMP '2026-03-01 09:03:00', TIMESTAMP '2026-03-01 09:03:01.5';`);
  expect(printed.join('')).toBe('p> +I[null, true, 2026-03-01T09:03, 2026-03-01T09:03:01.500]\n');
});

describe('datagen', () => {
  const ddl = (options) => `CREATE TABLE g (n BIGINT, s STRING) WITH ('connector' = 'datagen', ${options});`;

  test('random rows repeat from run to run, and differ from each other', async () => {
    const run = () => queryRows('SELECT * FROM g;', { ddl: ddl("'number-of-rows' = '50'") });
    const [first, second] = [await run(), await run()];
    expect(first.table).toEqual(second.table);
    expect(new Set(first.table.flat()).size).toBe(100);
  });

  test('rows-per-second paces the rows', async () => {
    const { session, host } = await openSession({ ddl: ddl("'number-of-rows' = '11', 'rows-per-second' = '2'") });
    let clock = 0;
    host.now = () => clock;
    host.sleep = async (milliseconds) => {
      clock += milliseconds;
    };
    await runScript(session, { name: 'q', text: 'SELECT n FROM g;' }, { style: 'results', write() {} });
    expect(clock).toBe(5000);
  });
});
