import { beforeAll, expect, test } from 'vitest';
import { labText } from '../trace/lab.js';
import { flinklet, makePage, open } from './page.js';

let url: string;
beforeAll(() => {
  url = makePage('lab.html');
});

const printedBy = (step: string) => flinklet(['-i', 'ddl.sql', '-f', `${step}.sql`]);
const withoutTimings = (text: string) => text.replace(/ \([\d.]+ seconds\)/g, '');

function opCountsIn(output: string) {
  const counts = ['+I', '-U', '+U', '-D'].map((op) => [op, output.split(`\n| ${op} |`).length - 1] as const);
  return counts.flatMap(([op, count]) => (count > 0 ? [`${op} ${count.toLocaleString('en-US')}`] : [])).join(' ');
}

test("each step starts unanswered, and its solution gives the CLI's counts and output, and passes", async () => {
  const { go, start, idle, text, button, saved, page } = await open(url);
  for (const step of ['count', 'first', 'last', 'explain', 'board', 'topn', 'topn-norank']) {
    await go(step);
    expect(await text('.view')).toContain('No query yet');
    await start(labText(`${step}.sql`));
    await idle();
    const printed = printedBy(step);
    if (step === 'count') await expect.poll(() => text('.rows')).toBe('end +I 622 240');
    else if (step === 'explain') expect(await text('.diagram')).toMatch(/keep LastRow.* I,UA,D/);
    else expect(await text('.op-counts')).toBe(opCountsIn(printed));
    expect(await saved('Save .sql')).toEqual({ name: `${step}.sql`, text: labText(`${step}.sql`) });
    expect(withoutTimings((await saved('Save .out')).text)).toBe(withoutTimings(printed));
    await button('Check').click();
    await expect.poll(() => text('.messages')).toContain('Passed');
  }
  expect(await page.locator('nav .passed').count()).toBe(7);
});

test('mistakes are marked in place: by Check, and as they are typed', async () => {
  const { go, type, text, button, page } = await open(url);
  const marked = async () => (await page.locator('.cm-lintRange').allInnerTexts()).join('');
  await go('last');
  await type(labText('first.sql'));
  await button('Check').click();
  await expect.poll(() => text('.messages')).toMatch(/keeps the first row.*ts DESC/);
  expect(await marked()).toContain('ASC');
  await type('SELECT statsu FROM events;');
  await expect.poll(marked).toBe('statsu');
  await type(
    labText('last.sql')
      .replace('events', 'sales')
      .replace(/order_id/g, 'sale_id')
      .replace('status, amount', 'qty'),
  );
  await expect.poll(() => text('.messages')).toMatch(/Hint.*WATERMARK/);
});

test('the keyboard steps through an order', async () => {
  const { go, tab, text, page } = await open(url);
  await go('last');
  await tab('Solution');
  await page.getByLabel('Follow').fill('o0013');
  await expect.poll(() => text('.size')).toBe('5 of 1,004 rows');
  await page.getByRole('grid', { name: 'Changelog' }).press('Enter');
  expect(await text('.readout')).toBe('Row 14 of 622 match 1 of 3');
  expect(await text('.work')).toContain('first row of its key');
  await page.keyboard.press('ArrowRight');
  expect(await text('.input-row')).toMatch(/o0013.*paid/);
  expect(await text('.work')).toMatch(/replaces the kept row out -U o0013 created .* out \+U o0013 paid/);
  expect(await text('.state')).toMatch(/ts o0013 paid/);
  expect(await text('.row.now')).toBe('o0013 paid 15300');
  await page.keyboard.press('ArrowRight');
  expect(await text('.work')).toMatch(/out -U o0013 paid .* out \+U o0013 paid/);
});

test('two queries run side by side, with a chart', async () => {
  const { go, page } = await open(url);
  const chart = () => page.locator('.chart svg').getAttribute('aria-label');
  await go('ASC vs DESC');
  await expect.poll(chart).toBe('A: 240 log rows from 622 input rows. B: 1004 log rows from 622 input rows');
  await expect.poll(() => page.locator('.rows .op').allInnerTexts()).toEqual(['+I', '+I', '-U', '+U', '-U', '+U']);
  await go('Rank number vs none');
  await expect.poll(chart).toBe('A: 3036 log rows from 900 input rows. B: 1454 log rows from 900 input rows');
});

test("a page without solutions still checks, and compares the student's own answers", async () => {
  const { go, type, text, button, page } = await open(makePage('exam.html', '--no-solutions'));
  await go('first');
  expect(await page.getByRole('tab', { name: 'Solution' }).count()).toBe(0);
  await type(labText('first.sql'));
  await button('Check').click();
  await expect.poll(() => text('.messages')).toContain('Passed');
  await go('ASC vs DESC');
  await expect.poll(() => text('.summary')).toBe('240 log rows +I 240');
  expect(await text('.compare')).toContain('answer last.sql first');
});
