import { expect, test } from 'vitest';
import { aggregateNamed, aggregateNames } from '../../src/sql/aggregates/index.js';
import type { Documented } from '../../src/sql/functions/definition.js';
import { FUNCTION_FAMILIES, functionNamed } from '../../src/sql/functions/index.js';
import { unsupportedFunctions } from '../../src/sql/functions/unknown.js';

function section(title: string, definitions: readonly Documented[]) {
  const cell = (text: string) => text.replaceAll('|', '\\|');
  const rows = definitions.flatMap(({ usage, doc, aliases = [] }) => {
    const others = aliases.filter((alias) => !usage?.startsWith(alias)).map((alias) => ` Also \`${alias}\`.`);
    return usage ? [`| \`${cell(usage)}\` | ${cell(doc)}${others.join('')} |`] : [];
  });
  return `## ${title}\n\n| Form | Result |\n|---|---|\n${rows.join('\n')}\n`;
}

test('docs/functions.md is what the definitions give', async () => {
  const page = [
    '# Functions\n',
    '<!-- Generated from src/sql. Refresh it with: npx vitest run test/sql/function-list.test.ts --update -->\n',
    'A NULL argument gives NULL unless a line says otherwise. Positions count characters from 1. Names ignore letter case.',
    '[Types](types.md) has the rules for result types, casts and patterns.\n',
    ...Object.entries(FUNCTION_FAMILIES).map(([title, definitions]) => section(title, definitions)),
    section(
      'Aggregates',
      aggregateNames().flatMap((name) => aggregateNamed(name) ?? []),
    ),
    '## Not supported\n',
    `These Flink functions are refused by name: ${unsupportedFunctions().join(', ')}.\n`,
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/functions.md');
});

test('no function is both defined and listed as unsupported', () => {
  expect(unsupportedFunctions().filter(functionNamed)).toEqual([]);
});
