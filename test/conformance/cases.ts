import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runSql, type Setup } from '../support/run.js';
import { compareModeOf, ERROR_MARK, firstDifference } from './compare.js';

const ROOT = fileURLToPath(new URL('.', import.meta.url));

/** Why each case that does not match Flink cannot, by `suite/name`. */
export const KNOWN_GAPS: Readonly<Record<string, string>> = JSON.parse(read('known-gaps.json'));

export interface Case {
  readonly suite: string;
  /** `suite/name`. */
  readonly id: string;
}

export interface Verdict {
  readonly recorded: string;
  readonly printed: string;
  /** Undefined if the case passes. */
  readonly problem?: string;
}

export function allCases(): Case[] {
  return readdirSync(ROOT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: suite }) =>
      readdirSync(join(ROOT, suite))
        .filter((file) => file.endsWith('.sql') && file !== 'ddl.sql')
        .map((file) => ({ suite, id: `${suite}/${file.slice(0, -'.sql'.length)}` })),
    );
}

/** Throws only if flinklet crashes, or the case has no recording. */
export async function runCase({ suite, id }: Case): Promise<Verdict> {
  const script = read(`${id}.sql`);
  const recorded = read(`${id}.out`);
  const { text, succeeded, diagnostics } = await runSql(script, setupOf(suite));
  const failsOnFlink = recorded.includes(ERROR_MARK);
  const warned = diagnostics.some(({ kind }) => kind === 'difference');
  let problem = firstDifference(compareModeOf(script), recorded, text);
  if (succeeded === failsOnFlink) problem ??= `exit status ${succeeded ? 0 : 1}, expected ${failsOnFlink ? 1 : 0}`;
  if (suite === 'differences' && succeeded && !warned) problem ??= 'no warning that a cluster differs';
  if (problem !== undefined && !succeeded) problem += `\n    cause: ${diagnostics.at(-1)?.message}`;
  return { recorded, printed: text, problem };
}

const setups = new Map<string, Setup>();

/** A suite's DDL and data. Each case gets its own copy of the files, so sinks cannot affect other cases. */
function setupOf(suite: string): Setup {
  const setup = setups.get(suite) ?? {
    ddl: existsSync(join(ROOT, suite, 'ddl.sql')) ? read(`${suite}/ddl.sql`) : undefined,
    files: dataFilesIn(join(ROOT, suite)),
  };
  setups.set(suite, setup);
  return { ...setup, files: { ...setup.files } };
}

function dataFilesIn(directory: string): Record<string, Uint8Array> {
  return Object.fromEntries(
    readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((path) => !/\.(sql|out)$/.test(path) && statSync(join(directory, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(directory, path))]),
  );
}

function read(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}
