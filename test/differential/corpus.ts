import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ERROR_MARK } from '../conformance/compare.js';
import { FlinkHung, recordScripts } from '../reference/flink.js';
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
    for (let stems = this.unrecorded(aspects); stems.length > 0; stems = this.unrecorded(aspects)) {
      const scripts = stems.slice(0, SCRIPTS_PER_JVM).map((stem) => `${stem}.sql`);
      try {
        recordScripts(this.directory, scripts);
      } catch (error) {
        if (!(error instanceof FlinkHung)) throw error;
        this.keep(`${this.unrecorded(aspects)[0]}.out`, `${ERROR_MARK} Noted by the recorder:\n${error.message}\n`);
      }
    }
  }

  private unrecorded(aspects: readonly Aspect[]): string[] {
    return aspects
      .flatMap((aspect) => this.queries.map((query) => stemOf(query, aspect)))
      .filter((stem) => !existsSync(join(this.directory, `${stem}.out`)));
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
