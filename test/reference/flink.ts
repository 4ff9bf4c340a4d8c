import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FLINK_VERSION = process.env.FLINK_VERSION ?? '2.2.0';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'flink-reference', FLINK_VERSION);
const CLIENT_SOURCE = fileURLToPath(new URL('ReferenceClient.java', import.meta.url));
const OPENED_PACKAGES = 'lang net io nio text time util util.concurrent util.concurrent.atomic util.concurrent.locks';

/** Small jobs end before the optimizing compiler or a concurrent collector repays its cost. Never for a benchmark. */
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:ReservedCodeCacheSize=512m', '-XX:+UseSerialGC'];

const HUNG_STATUS = 3;

/** A script took more than two minutes. Those before it were recorded. */
export class FlinkHung extends Error {}

/** The arguments of `java` that start Flink's SQL client. The first call installs Flink and compiles the client. */
export function javaArguments(clientArguments: readonly string[]): string[] {
  const jars = jarsOf(flinkHome());
  return [
    '-Xmx4g',
    '-Dfile.encoding=UTF-8',
    '-Duser.timezone=UTC',
    `-Duser.home=${CACHE}`,
    '-Dorg.apache.logging.log4j.level=OFF',
    '-Dlog4j2.level=OFF',
    ...OPENED_PACKAGES.split(' ').map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`),
    ...['-cp', [compiledClient(jars), jars].join(delimiter), 'ReferenceClient'],
    ...clientArguments,
  ];
}

/** Writes NAME.out beside each script, in one JVM. Scripts are relative to `directory`, whose ddl.sql is the -i file. */
export function recordScripts(directory: string, scripts: readonly string[]): void {
  const { status, error } = spawnSync('java', [...QUICK_JVM, ...javaArguments(['--record', ...scripts])], {
    cwd: directory,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (status === HUNG_STATUS) throw new FlinkHung('Flink did not finish a script.');
  if (status !== 0) throw error ?? new Error(`Flink ended with status ${status}.`);
}

function flinkHome(): string {
  if (process.env.FLINK_HOME) return resolve(process.env.FLINK_HOME);
  const environment = join(CACHE, 'env');
  if (!existsSync(join(environment, 'conda-meta'))) {
    const wanted = `apache-flink-libraries=${FLINK_VERSION}`;
    runTool('micromamba', ['create', '-y', '-q', '-p', environment, '-c', 'conda-forge', wanted]);
  }
  const home = readdirSync(join(environment, 'lib'))
    .map((python) => join(environment, 'lib', python, 'site-packages', 'pyflink'))
    .find(existsSync);
  if (home === undefined) throw new Error(`No Flink in ${environment}: delete that folder to install it again.`);
  return home;
}

function jarsOf(home: string): string {
  const optional = ['sql-client', 'python'].map((name) => join(home, 'opt', `flink-${name}-${FLINK_VERSION}.jar`));
  if (!existsSync(optional[0])) throw new Error(`${home} is not Flink ${FLINK_VERSION}: it has no ${optional[0]}.`);
  return [join(home, 'lib', '*'), ...optional].join(delimiter);
}

function compiledClient(jars: string): string {
  const digest = createHash('sha256').update(readFileSync(CLIENT_SOURCE)).digest('hex');
  const classes = join(CACHE, `client-${digest.slice(0, 12)}`);
  if (!existsSync(join(classes, 'ReferenceClient.class'))) {
    runTool('javac', ['-nowarn', '-proc:none', '-cp', jars, '-d', classes, CLIENT_SOURCE]);
  }
  return classes;
}

function runTool(tool: string, args: readonly string[]): void {
  try {
    execFileSync(tool, args, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch (cause) {
    throw new Error(`Could not run ${tool}. Flink needs a JDK 17, and either FLINK_HOME or micromamba.`, { cause });
  }
}
