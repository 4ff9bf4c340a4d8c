import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { FLINK_VERSION } from '../reference/flink.js';
import { wholeNumber } from '../support/options.js';
import { CLI } from './engines.js';
import { type Line, PARTS, type Part, type Settings } from './parts.js';

const contents = PARTS.map(({ name, lines }) => `  ${name}: ${lines.map((line) => line.name).join(', ')}`);
const program = new Command('npm run bench --')
  .description('Times the built CLI and Flink on the same generated files, and prints Markdown tables.')
  .argument('[parts...]', 'PART or PART/LINE (default: all)')
  .option('--no-flink', 'measure flinklet alone')
  .option('--shrink <n>', 'divide every size by n, for a quick try', wholeNumber, 1)
  .option('--dir <folder>', 'keep the generated files here, to reuse or to profile them')
  .addHelpText('after', `\nParts and their lines:\n${contents.join('\n')}`)
  .parse();
const options = program.opts<{ flink: boolean; shrink: number; dir?: string }>();

const namesOf = (part: Part, line: Line): string[] => [part.name, `${part.name}/${line.name}`];
const known = PARTS.flatMap((part) => part.lines.flatMap((line) => namesOf(part, line)));
const unknown = program.args.filter((name) => !known.includes(name));
if (unknown.length > 0) program.error(`No such part: ${unknown.join(', ')}. See --help.`);
if (options.shrink === 0) program.error('--shrink must be at least 1.');
if (!existsSync(CLI)) program.error('There is no build to measure: run `npm run build`.');

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** A line that fails says so in its row, and the others still run. */
async function printPart(part: Part, settings: Settings): Promise<void> {
  const wanted = program.args.length > 0 ? program.args : known;
  const lines = part.lines.filter((line) => namesOf(part, line).some((name) => wanted.includes(name)));
  if (lines.length === 0) return;
  console.log();
  printRow(part.header);
  console.log(`|---|${'--:|'.repeat(part.header.length - 1)}`);
  for (const line of lines) {
    const cells = await line.cells(settings).catch((error: Error) => {
      process.exitCode = 1;
      return [`FAILED, ${error.message.split('\n')[0]}`];
    });
    printRow([line.title, ...cells]);
  }
}

const root = options.dir === undefined ? mkdtempSync(join(tmpdir(), 'flinklet-bench-')) : resolve(options.dir);
mkdirSync(root, { recursive: true });
const hardware = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${hardware}, ${type()}, Node ${process.version}${options.flink ? `, Flink ${FLINK_VERSION}` : ''}.`);
try {
  for (const part of PARTS) await printPart(part, { root, shrink: options.shrink, withFlink: options.flink });
} finally {
  if (options.dir === undefined) rmSync(root, { recursive: true });
}
