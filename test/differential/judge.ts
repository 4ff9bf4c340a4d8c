import { ERROR_MARK, firstDifference } from '../conformance/compare.js';
import { runSql } from '../support/run.js';
import type { Aspect } from './corpus.js';
import type { GeneratedQuery } from './generator/index.js';
import { firstUnequal, operatorOf, outlineOf, SECTIONS, type Section, sectionOf } from './plans.js';

/**
 * - `listed`: the outputs differ, and flinklet warned that a cluster does.
 * - `refused`: flinklet named something that it lacks.
 * - `flinkCrashed`: Flink hung or ended in an internal error where flinklet gave an answer, so there is nothing to compare.
 */
export type Outcome = 'agrees' | 'disagrees' | 'listed' | 'refused' | 'flinkCrashed';

export interface Finding {
  readonly query: GeneratedQuery;
  readonly aspect: Aspect;
  readonly outcome: Outcome;
  /** Groups findings that probably share a cause. */
  readonly kind: string;
  readonly detail: string;
  readonly flink: string;
  readonly ours: string;
  /** Of a plan. */
  readonly sameOutline: boolean;
  readonly sameSections: readonly Section[];
}

type Judgement = Pick<Finding, 'outcome' | 'kind' | 'detail' | 'ours'>;

/** The exceptions with which Flink refuses a statement on purpose. */
const DELIBERATE_FAILURE = /^org\.apache\.(calcite|flink)\.[\w.]*(Validat\w+|Table|Parse|Calcite)Exception/;

export async function judge(
  query: GeneratedQuery,
  aspect: Aspect,
  files: Record<string, string>,
  flink: string,
): Promise<Finding> {
  const judgement = await compare(query, aspect, files, flink).catch(crash);
  const { outcome, ours } = judgement;
  // Two failures have no sections to tell apart, so they are the same only if they agree.
  const same = (linesOf: (output: string) => string[]): boolean =>
    outcome === 'agrees' || (linesOf(flink).length > 0 && firstUnequal(linesOf(flink), linesOf(ours)) === undefined);
  const sameSections = SECTIONS.filter((section) => same((output) => sectionOf(output, section)));
  return { query, aspect, flink, ...judgement, sameOutline: same(outlineOf), sameSections };
}

async function compare(
  query: GeneratedQuery,
  aspect: Aspect,
  files: Record<string, string>,
  flink: string,
): Promise<Judgement> {
  const { text: ours, succeeded, diagnostics } = await runSql(query.scripts[aspect], { files });
  const detail = firstDifference(aspect === 'plan' ? 'exact' : query.compare, flink, ours);
  if (detail === undefined) return { outcome: 'agrees', kind: '', detail: '', ours };
  const found = (outcome: Outcome, kind: string, more = detail): Judgement => ({ outcome, kind, detail: more, ours });

  const failure = succeeded ? undefined : diagnostics.at(-1);
  if (failure?.kind === 'unsupported' && failure.code !== 'internal-error')
    return found('refused', failure.message, '');
  if (failure !== undefined)
    return found('disagrees', `flinklet fails: ${failure.code}`, `${failure.message}\n${detail}`);
  const warning = diagnostics.find(({ kind }) => kind === 'difference');
  if (warning !== undefined) return found('listed', warning.code);
  if (flink.includes(ERROR_MARK)) {
    const reason = flink.slice(flink.indexOf(ERROR_MARK)).split('\n')[1];
    const outcome = DELIBERATE_FAILURE.test(reason) ? 'disagrees' : 'flinkCrashed';
    return found(outcome, `Flink fails: ${reason.slice(0, 120)}`);
  }
  if (aspect === 'plan') return found('disagrees', planKind(query, flink, ours));
  const sameTable = firstDifference('final', flink, ours) === undefined;
  return found('disagrees', `${query.mode}: ${sameTable ? 'changelog' : 'final table'} after ${query.stages.at(-1)}`);
}

/** Names the first place where two plans part. */
function planKind({ mode }: GeneratedQuery, flink: string, ours: string): string {
  const [wanted, got] = [flink, ours].map(outlineOf);
  const parting = firstUnequal(wanted, got);
  if (parting !== undefined) {
    const [a, b] = [wanted[parting], got[parting]].map((line) => operatorOf(line));
    return a === b ? `${mode}: changelog mode of ${a}` : `${mode}: operators, ${b} for Flink's ${a}`;
  }
  for (const section of SECTIONS) {
    const lines = sectionOf(flink, section);
    const at = firstUnequal(lines, sectionOf(ours, section));
    if (at !== undefined) return `${mode}: ${section}, text of ${operatorOf(lines[at])}`;
  }
  return `${mode}: outside the sections`;
}

function crash(error: unknown): Judgement {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const lines = detail.split('\n');
  return {
    outcome: 'disagrees',
    kind: `flinklet crashes: ${lines[0]}`,
    detail: lines.slice(0, 5).join('\n'),
    ours: detail,
  };
}
