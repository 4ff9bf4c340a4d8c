import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as flinklet from '../../src/index.js';

test('the example in docs/library.md prints what the page says', async () => {
  const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
  const [, example, expected] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(page);
  const body = example.replace(/^import (\{.*?\}) from 'flinklet';/s, 'const $1 = flinklet;');
  let printed = '';
  const log = (...parts) => {
    printed += `${parts.join(' ')}\n`;
  };
  await new Function('flinklet', 'console', `return (async () => {${body}})()`)(flinklet, { log, error: log });
  expect(printed).toBe(expected);
});
