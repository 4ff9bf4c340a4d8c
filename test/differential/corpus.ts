import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { recordScripts } from '../reference/flink.js';
import { type GeneratedQuery, generateFiles } from './generator/index.js';

/** Each query runs twice: under EXPLAIN CHANGELOG_MODE, and for its result. */
export type Aspect = keyof GeneratedQuery['scripts'];

/** A cluster keeps something of every job, so a long recording starts a new one now and then. */
const SCRIPTS_PER_JVM = 750;

/** A folder of one seed's scripts and data, which keeps Flink's recordings from run to run. */
export class Corpus {
  readonly files: Record<string, string>;

  constructor(
    readonly directory: string,
    seed: number,
    readonly queries: readonly GeneratedQuery[],
  ) {
    this.files = generateFiles(seed);
    for (const [path, text] of Object.entries(this.files)) this.keep(path, text);
    for (const query of queries) {
      this.keep(`${stemOf(query, 'plan')}.sql`, query.scripts.plan);
      this.keep(`${stemOf(query, 'result')}.sql`, query.scripts.result);
    }
  }

  recording(query: GeneratedQuery, aspect: Aspect): string | undefined {
    const path = join(this.directory, `${stemOf(query, aspect)}.out`);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  recordMissing(aspects: readonly Aspect[]): void {
    const scripts = aspects.flatMap((aspect) =>
      this.queries
        .filter((query) => this.recording(query, aspect) === undefined)
        .map((query) => `${stemOf(query, aspect)}.sql`),
    );
    for (let start = 0; start < scripts.length; start += SCRIPTS_PER_JVM) {
      recordScripts(this.directory, scripts.slice(start, start + SCRIPTS_PER_JVM));
    }
  }

  /** A file that differs means that the recordings beside it answer other questions. */
  private keep(name: string, text: string): void {
    const path = join(this.directory, name);
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } else if (readFileSync(path, 'utf8') !== text) {
      throw new Error(`${path} comes from another seed or an older generator. Use another --dir, or delete this one.`);
    }
  }
}

function stemOf({ name }: GeneratedQuery, aspect: Aspect): string {
  return aspect === 'plan' ? `${name}.plan` : name;
}
