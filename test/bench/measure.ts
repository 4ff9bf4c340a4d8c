import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createReadStream, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** The benchmark's own unless given. */
  readonly env?: NodeJS.ProcessEnv;
}

export interface Measurement {
  readonly seconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  /** In the result tables that it printed. */
  readonly rows: number;
  readonly stderr: string;
}

const SLOW_READER_BYTES_PER_MILLISECOND = 10_000;
/** Keeps one runaway line from holding up the rest. */
const MOST_SECONDS = 150;
const TIMED_OUT_STATUS = 124;

/** One run, under GNU time. Output goes to a file and is counted afterwards, unless a slow reader takes it. */
export async function measure(command: Command, { slowReader = false } = {}): Promise<Measurement> {
  const scratch = mkdtempSync(join(tmpdir(), 'flinklet-run-'));
  const [outputPath, memoryPath] = [join(scratch, 'stdout'), join(scratch, 'memory')];
  const output = openSync(outputPath, 'w');
  try {
    const limited = ['timeout', '--foreground', String(MOST_SECONDS), ...command.argv];
    const start = performance.now();
    const child = spawn('time', ['-f', '%M', '-o', memoryPath, ...limited], {
      cwd: command.cwd,
      env: command.env,
      stdio: ['ignore', slowReader ? 'pipe' : output, 'pipe'],
    });
    const [[status], stderr, rowsPiped] = await Promise.all([
      once(child, 'close'),
      child.stderr ? text(child.stderr) : '',
      child.stdout && countRows(throttled(child.stdout)),
    ]);
    const seconds = (performance.now() - start) / 1000;
    if (status === TIMED_OUT_STATUS) throw new Error(`${basename(command.argv[0])} took over ${MOST_SECONDS} s`);
    if (status !== 0) throw new Error(`exit status ${status}: ${stderr.trim().split('\n')[0]}`);
    const rows = rowsPiped ?? (await countRows(createReadStream(outputPath)));
    return { seconds, megabytes: Number(readFileSync(memoryPath, 'utf8')) / 1024, rows, stderr };
  } finally {
    closeSync(output);
    rmSync(scratch, { recursive: true });
  }
}

/** For short commands: the median time of bare runs, taken in turns so that a busy moment slows them all alike. */
export async function measureRepeatedly(commands: readonly Command[], runs: number): Promise<Measurement[]> {
  const first: Measurement[] = [];
  for (const command of commands) first.push(await measure(command));
  const rounds = Array.from({ length: runs }, () => commands.map(secondsOf));
  return first.map((measurement, i) => {
    const sorted = rounds.map((round) => round[i]).sort((a, b) => a - b);
    return { ...measurement, seconds: sorted[Math.floor(runs / 2)] };
  });
}

function secondsOf({ argv: [program, ...args], cwd, env }: Command): number {
  const start = performance.now();
  const { status } = spawnSync(program, args, { cwd, env, stdio: 'ignore' });
  if (status !== 0) throw new Error(`exit status ${status}`);
  return (performance.now() - start) / 1000;
}

async function* throttled(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  for await (const chunk of chunks) {
    yield chunk;
    await sleep(chunk.length / SLOW_READER_BYTES_PER_MILLISECOND);
  }
}

/** Counts the lines of cells, less one header for each table. */
async function countRows(chunks: AsyncIterable<Buffer>): Promise<number> {
  let rows = 0;
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk.toString('latin1')).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('| ')) rows++;
      else if (/^(Received a total of|\d+ rows? in set)/.test(line)) rows--;
    }
  }
  return rows;
}
