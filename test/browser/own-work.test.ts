import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, makePage, open, visit } from './page.js';

const MARKUP = '</script><!--<img src=x><b>bold</b>';

function pageOfScripts(name: string, csv: string, sql: string) {
  const ddl = "CREATE TABLE t (s STRING) WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');";
  for (const [file, text] of Object.entries({ 'ddl.sql': ddl, 't.csv': csv, 'q.sql': sql }))
    writeFileSync(join(folder, file), text);
  return makePage(name, '-i', 'ddl.sql', '-f', 'q.sql');
}

const numbers = (options: string) => `CREATE TABLE n (i INT) WITH ('connector' = 'datagen', ${options});\n`;
const sequence = (count: number) =>
  numbers(
    `'rows-per-second' = '99999999', 'fields.i.kind' = 'sequence', 'fields.i.start' = '1', 'fields.i.end' = '${count}'`,
  );

test('cells, names and SQL stay text in every view', async () => {
  const sql = `SELECT s AS \`${MARKUP}\`, COUNT(*) FROM t WHERE s <> '<b>' GROUP BY s /* ${MARKUP} */;`;
  const { page, text, tab, button, editor } = await open(pageOfScripts('markup.html', `${MARKUP}\n주문\n`, sql));
  expect(await editor.innerText()).toBe(sql);
  await expect.poll(() => text('.rows')).toBe(`1 +I ${MARKUP} 1 2 +I 주문 1`);
  for (const view of ['Changelog', 'Step through', 'Plan']) {
    await tab(view);
    await expect.poll(() => text('.view')).toContain(MARKUP);
    expect(await page.locator('img, b:text-is("bold")').count()).toBe(0);
  }
  await button('Data').click();
  expect(await text('.files pre')).toContain(MARKUP);
});

test('edits survive a reload, reach another tab, and leave other pages alone', async () => {
  const [one, other] = ['one', 'other'].map((name) => pageOfScripts(`${name}.html`, name, 'SELECT * FROM t;'));
  const { page, type, editor, button } = await open(one);
  const twin = await visit(await page.context().newPage(), one);
  await type('SELECT 1;');
  await expect.poll(() => twin.editor.innerText()).toBe('SELECT 1;');
  await visit(page, other);
  expect(await editor.innerText()).toBe('SELECT * FROM t;');
  await type('SELECT 2;');
  await visit(page, one);
  expect(await editor.innerText()).toBe('SELECT 1;');
  await button('Reset').click();
  expect(await editor.innerText()).toBe('SELECT * FROM t;');
  await editor.press('ControlOrMeta+z');
  expect(await editor.innerText()).toBe('SELECT 1;');
});

test("a dropped file replaces the page's or gets a table, and survives a reload", async () => {
  const url = pageOfScripts('drop.html', 'given', 'SELECT * FROM t;');
  const { page, editor, text, button, start } = await open(url);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['mine\n'], 't.csv'));
    transfer.items.add(new File(['"a,b",1\n'], 'my orders.csv'));
    return transfer;
  });
  await editor.dispatchEvent('drop', { dataTransfer });
  await button('Add a table for it').click();
  await visit(page, url);
  await expect.poll(() => text('.rows')).toBe('1 +I mine');
  await start('SELECT c2, c1 FROM my_orders;');
  await expect.poll(() => text('.rows')).toBe('1 +I 1 a,b');
  await start('SELECT * FROM t;');
  await button('Data').click();
  await button("Restore the page's file").click();
  await expect.poll(() => text('.rows')).toBe('1 +I given');
});

test('of 100,000 log rows only those in sight are drawn, and the stepper says where it stops', async () => {
  const { page, text, tab } = await open(pageOfScripts('long.html', '', `${sequence(100_000)}SELECT * FROM n;`));
  const log = page.getByRole('grid', { name: 'Changelog' });
  await log.press('End');
  expect(await text('.row.cursor')).toBe('100000 +I 100000');
  expect(await log.getByRole('row').count()).toBeLessThan(60);
  await tab('Step through');
  await page.getByRole('slider').fill('50000');
  expect(await text('.work')).toContain('first 10,000 input rows');
  expect(await text('.row.now')).toBe('50000');
});

test('a runaway query can be stopped, or ends at the limit, and the page works on', async () => {
  const { page, start, button, text, idle } = await open(
    pageOfScripts('runaway.html', `${'a'.repeat(60)}!`, 'SELECT 1;'),
  );
  await start(`${numbers("'rows-per-second' = '1000'")}SELECT * FROM n;`);
  await expect.poll(() => text('.status')).toContain('rows read');
  await button('Stop').click();
  await expect.poll(() => text('.results')).toMatch(/was stopped.*Changelog [\d,]+ rows/);

  await start("SELECT REGEXP(s, '^(a+)+$') FROM t;");
  await page.keyboard.press('Escape');
  await idle();
  expect(await text('.results')).toMatch(/stopped/i);

  await start(`${sequence(2000)}SELECT * FROM n AS a, n AS b;`);
  await expect.poll(() => text('.messages')).toContain('limit of 500,000 rows');
  await start('SELECT 7;');
  await expect.poll(() => text('.rows')).toBe('1 +I 7');
});
