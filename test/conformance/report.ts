// Prints where recorded cases differ from Flink:
//   npx tsx test/conformance/report.ts [--full] [SUITE | SUITE/NAME | NAME ...]
import { parseArgs } from 'node:util';
import { allCases, type Case, KNOWN_GAPS, runCase, type Verdict } from './cases.js';
import { withoutPlanBorders } from './compare.js';

const { values, positionals } = parseArgs({ options: { full: { type: 'boolean' } }, allowPositionals: true });

/** A path to a suite or to a case's file will do too. */
function isNamedBy(target: string, { suite, id }: Case): boolean {
  const name = target.replace(/^.*conformance\//, '').replace(/(\.sql|\.out|\/)$/, '');
  return name === suite || name === id || `${suite}/${name}` === id;
}

function crashed(error: unknown): Verdict {
  const stack = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { recorded: '', printed: '', problem: `crashed: ${stack.split('\n', values.full ? 12 : 3).join('\n')}` };
}

const everyCase = allCases();
const unknown = positionals.filter((target) => !everyCase.some((one) => isNamedBy(target, one)));
if (unknown.length > 0) {
  console.error(`No such suite or case: ${unknown.join(', ')}`);
  process.exit(2);
}

const cases = everyCase.filter((one) => positionals.length === 0 || positionals.some((name) => isNamedBy(name, one)));
const passed: Case[] = [];
for (const one of cases) {
  const { recorded, printed, problem } = await runCase(one).catch(crashed);
  const isGap = one.id in KNOWN_GAPS;
  if (isGap !== (problem !== undefined)) process.exitCode = 1;
  if (problem === undefined) {
    passed.push(one);
    if (isGap) console.log(`PASS ${one.id}: take it off known-gaps.json`);
    continue;
  }
  console.log(`${isGap ? 'GAP' : 'FAIL'} ${one.id}: ${problem}`);
  if (values.full) console.log(`--- flink\n${withoutPlanBorders(recorded)}--- ours\n${withoutPlanBorders(printed)}`);
}

const totals = [...new Set(cases.map(({ suite }) => suite))].map((suite) => {
  const count = (among: Case[]): number => among.filter((one) => one.suite === suite).length;
  return `${suite} ${count(passed)}/${count(cases)}`;
});
console.log(`${passed.length}/${cases.length} match Flink (${totals.join(', ')})`);
