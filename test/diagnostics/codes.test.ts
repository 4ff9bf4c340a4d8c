import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeOf } from '../../src/diagnostics/diagnostic.js';

const FOLDER = new URL('../../src/diagnostics/', import.meta.url);

/** Each entry of each catalogue, and the kind that its text gives it. */
const entries: { code: string; file: string; kind?: string }[] = [];
for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.ts'))) {
  const source = readFileSync(new URL(file, FOLDER), 'utf8');
  const exported = await import(`../../src/diagnostics/${file.slice(0, -'.ts'.length)}.ts`);
  for (const [, name, body] of source.matchAll(/^export const (\w+) = catalogue\(\{$([\s\S]*?)^\}\);$/gm)) {
    const texts = body.split(/^ {2}(?=\w+[:(])/m);
    for (const key of Object.keys(exported[name])) {
      const text = texts.find((each) => /^\w+/.exec(each)?.[0] === key) ?? '';
      entries.push({ code: codeOf(key), file, kind: /kind: '(\w+)'/.exec(text)?.[1] });
    }
  }
}

test('no two diagnostics share a code', () => {
  expect(entries.map(({ code }) => code)).toContain('not-supported');
  const shared = entries.filter(({ code }, index) => entries.findIndex((other) => other.code === code) !== index);
  expect(shared).toEqual([]);
});

test.each([
  ['diagnostics.md', 'hint', 'late-rows-dropped'],
  ['differences.md', 'difference', 'blank-lines-skipped'],
])('docs/%s lists every %s', (name, kind, example) => {
  const page = readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
  const codes = entries.filter((entry) => entry.kind === kind).map(({ code }) => code);
  expect(codes).toContain(example);
  expect(codes.filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});
