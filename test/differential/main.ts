import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../support/options.js';
import { type Aspect, Corpus } from './corpus.js';
import { generateQuery } from './generator/index.js';
import type { Finding } from './judge.js';
import { listFindings, showFinding, summarize } from './summary.js';

const options = new Command('npm run differential --')
  .description('Runs generated queries on Flink and on flinklet, and compares their plans and results.')
  .option('--seed <n>', 'which queries and data', wholeNumber, 1)
  .option('--count <n>', 'how many queries', wholeNumber, 200)
  .option('--dir <folder>', "keeps the scripts and Flink's recordings (default: scratch/differential/seed-N)")
  .addOption(new Option('--only <aspect>', 'compare only one').choices(['plans', 'results']))
  .option('--show <query>', 'print one query, such as q0042, with both outputs', (name) =>
    wholeNumber(name.replace(/^q/, '')),
  )
  .option('--out <file>', 'where to list what did not agree (default: disagreements.md in the folder)')
  .option('--no-record', 'never start Flink: skip the queries that have no recording')
  .option('--record-only', 'never run flinklet')
  .parse()
  .opts<{
    seed: number;
    count: number;
    dir?: string;
    only?: 'plans' | 'results';
    show?: number;
    out?: string;
    record: boolean;
    recordOnly?: boolean;
  }>();

const { seed, count, show, only, dir = join('scratch', 'differential', `seed-${seed}`) } = options;
const aspects = (['plan', 'result'] satisfies Aspect[]).filter((aspect) => only === undefined || only === `${aspect}s`);
const numbers = show === undefined ? Array.from({ length: count }, (_, i) => i + 1) : [show];
const corpus = new Corpus(
  dir,
  seed,
  numbers.map((number) => generateQuery(seed, number)),
);

async function compareAll(): Promise<Finding[]> {
  // Loaded late, so that --record-only works whatever state src/ is in.
  const { judge } = await import('./judge.js');
  const findings: Finding[] = [];
  for (const aspect of aspects) {
    for (const query of corpus.queries) {
      const recording = corpus.recording(query, aspect);
      if (recording !== undefined) findings.push(await judge(query, aspect, corpus.files, recording));
    }
  }
  return findings;
}

function report(findings: readonly Finding[]): void {
  for (const aspect of aspects) {
    const own = findings.filter((finding) => finding.aspect === aspect);
    const unrecorded = count - own.length;
    console.log(`${summarize(own, aspect)}\n${unrecorded > 0 ? `\n${unrecorded} ${aspect}s are not recorded.\n` : ''}`);
  }
  const out = options.out ?? join(dir, 'disagreements.md');
  writeFileSync(out, listFindings(findings));
  console.log(`Seed ${seed}. What did not agree is in ${out}.`);
}

if (options.record) corpus.recordMissing(aspects);
if (!options.recordOnly) {
  const findings = await compareAll();
  if (show === undefined) report(findings);
  else console.log([corpus.queries[0].scripts.result, ...findings.map(showFinding)].join('\n'));
  process.exitCode = findings.length === 0 || findings.some(({ outcome }) => outcome === 'disagrees') ? 1 : 0;
}
