import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { javaArguments } from '../reference/flink.js';
import { prepareData } from './data.js';
import { type Command, type Measurement, measure } from './measure.js';
import type { Workload } from './workloads.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PROJECT, JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8')).bin.flinklet);

export const EMPTY_NODE: Command = { argv: [process.execPath, '-e', '0'], cwd: PROJECT };

export function flinklet(cwd: string, ...args: string[]): Command {
  return { argv: [process.execPath, CLI, ...args], cwd };
}

export function flink(cwd: string, ...args: string[]): Command {
  return { argv: ['java', ...javaArguments(args)], cwd };
}

/** The whole process. */
export function runOnFlinklet(root: string, workload: Workload, size: number): Promise<Measurement> {
  const { cwd, script } = prepare(root, workload, size);
  return measure(flinklet(cwd, '-i', 'ddl.sql', '-f', script), workload);
}

/** The second of two runs in one JVM, so neither its start nor its compiler's warm-up counts. */
export async function runOnWarmFlink(root: string, workload: Workload, size: number): Promise<Measurement> {
  const { cwd, script } = prepare(root, workload, size);
  const both = await measure(flink(cwd, '--time', script, script));
  const seconds = [...both.stderr.matchAll(/^seconds (\S+)$/gm)].map((match) => Number(match[1]));
  return { ...both, seconds: seconds[1], rows: both.rows / 2 };
}

function prepare(root: string, workload: Workload, size: number): { cwd: string; script: string } {
  const cwd = prepareData(root, size, workload.tables);
  const script = `${workload.name}.sql`;
  writeFileSync(join(cwd, script), workload.script(size));
  return { cwd, script };
}
