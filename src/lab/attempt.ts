// Runs one script, a solution or a student's, and keeps what the judge needs of each statement.

import type { SourceFile, SourceRange } from '../../grammar/source.js';
import { splitScript } from '../client/parse.js';
import type { Explanation, InsertResult, QueryResult } from '../client/result.js';
import { runInitScript } from '../client/script.js';
import { Session } from '../client/session.js';
import { placeOfStatement } from '../client/statement-place.js';
import { isBounded } from '../connectors/index.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { diagnosticOf } from '../diagnostics/failure.js';
import { type Finding, findingFrom, startOf } from '../diagnostics/findings.js';
import { runaway } from '../diagnostics/findings-files.js';
import type { Plan } from '../planner/physical.js';
import { nodesOf } from '../planner/tree.js';
import type { Observer } from '../runtime/observer.js';
import { Changelog } from './changelog.js';
import { labHost } from './host.js';
import { runIdentity } from './identity.js';
import { DDL_FILE, type Folder, type Lab, labFile, oncePerLab } from './lab.js';
import type { Submitted } from './shape/compare.js';
import { shapeOf, sourceOf } from './shape/operators.js';
import type { StatementShape } from './shape/shape.js';

export interface Scripts {
  readonly ddl: SourceFile;
  readonly script: SourceFile;
}

export interface Statement extends Submitted {
  readonly shape: StatementShape;
  /** The SET that chose its runtime mode. */
  readonly modeSetAt: SourceRange | undefined;
  /** What a query gave, or an INSERT wrote. */
  readonly changelog?: Changelog;
  readonly explanation?: Explanation;
  /** For a query that follows no INSERT. */
  readonly identity?: string;
}

export interface Attempt {
  readonly statements: readonly Statement[];
  /** What ended the script. */
  readonly failure?: Finding;
  /** The failure came from running the last of `statements`, whose plan is therefore known. */
  readonly failedWhileRunning?: boolean;
}

class Stopped extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** A query that would run exactly as one of `known` ran on this data takes that one's changelog. */
export async function attempt(
  lab: Lab,
  { ddl, script }: Scripts,
  data: Folder,
  known: readonly Statement[] = [],
): Promise<Attempt> {
  const statements: Statement[] = [];
  let hints: Diagnostic[] = [];
  let at: SourceRange | undefined;
  let isRunning = false;
  let hasWritten = false;
  try {
    const report = (hint: Diagnostic): void => void hints.push(hint);
    const session = (await sessionAfter(ddl)).fork({ host: labHost(data), report });
    const tableNames = await tableNamesOf(lab);
    let modeSetAt = session.settings.mode === 'batch' ? placeOfText(ddl, 'execution.runtime-mode') : undefined;
    for (const range of splitScript(script, report)) {
      [at, hints, isRunning] = [placeOfStatement(range), [], false];
      const { mode } = session.settings;
      const result = session.execute(range);
      if (session.settings.mode !== mode) modeSetAt = at;
      if (result.kind === 'command' && result.command === 'quit') break;
      if (result.kind !== 'query' && result.kind !== 'insert' && result.kind !== 'explanation') continue;

      const plans = result.kind === 'query' ? [result.plan] : result.plans;
      const explanation = result.kind === 'explanation' ? result : undefined;
      hasWritten ||= result.kind === 'insert';
      const identity = result.kind === 'query' && !hasWritten ? runIdentity(result.plan, session.settings) : undefined;
      const earlier = identity && known.find((other) => other.identity === identity)?.changelog;
      const changelogs = explanation
        ? []
        : plans.map((plan) => earlier || new Changelog(plan, session.settings.timeZone));
      for (const [i, plan] of plans.entries()) {
        const shape = { ...shapeOf(plan, tableNames), kind: kindOf(result), mode: plan.mode };
        statements.push({ shape, at, hints, modeSetAt, changelog: changelogs[i], explanation, identity });
      }
      isRunning = true;
      if (result.kind !== 'explanation' && !earlier) await run(result, plans, changelogs, lab.manifest.limits.rows, at);
    }
    return { statements };
  } catch (error) {
    if (error instanceof Stopped) return { statements, failure: error.finding, failedWhileRunning: true };
    const diagnostic = diagnosticOf(error, at);
    const found = diagnostic.kind === 'rejected' ? 'one that Flink rejects' : 'one that flinklet cannot run';
    const failure = findingFrom(diagnostic, at ?? startOf(ddl.name), { expected: 'a statement that runs', found });
    return { statements, failure, failedWhileRunning: isRunning };
  }
}

function kindOf(result: QueryResult | InsertResult | Explanation): StatementShape['kind'] {
  if (result.kind === 'explanation') return result.showsChangelogMode ? 'EXPLAIN CHANGELOG_MODE' : 'EXPLAIN';
  return result.kind === 'query' ? 'query' : 'INSERT';
}

async function run(
  job: QueryResult | InsertResult,
  plans: readonly Plan[],
  changelogs: readonly Changelog[],
  mostRows: number,
  at: SourceRange,
): Promise<void> {
  for (const node of plans.flatMap(({ root }) => nodesOf(root))) {
    if (node.kind === 'scan' && !isBounded(node.table)) throw new Stopped(runaway.endlessSource(at, node.table.name));
  }
  const results = plans.map(({ root }) => (root.kind === 'sink' ? root.input : root));
  let rows = 0;
  const ignore = (): void => {};
  const observer: Observer = {
    emitted(node, kind, row): void {
      if (++rows > mostRows) throw new Stopped(runaway.rowLimit(at, mostRows));
      const position = results.indexOf(node);
      if (position >= 0) changelogs[position].add(kind, row);
    },
    started: ignore,
    read: ignore,
    ended: ignore,
    emittedWatermark: ignore,
    noted: ignore,
  };
  await (job.kind === 'query' ? job.run({ row: ignore }, { observer }) : job.run({ observer }));
}

/** Every step of a submission starts from the same DDL, so the last one is kept. */
let latest: { readonly ddl: SourceFile; readonly session: Promise<Session> } | undefined;

/** Never run a statement in it: fork it. Throws the DDL's SqlError. */
export function sessionAfter(ddl: SourceFile): Promise<Session> {
  if (latest?.ddl.text !== ddl.text || latest.ddl.name !== ddl.name) {
    const session = new Session({ host: labHost({}), report: () => {} });
    latest = { ddl, session: runInitScript(session, ddl).then(() => session) };
  }
  return latest.session;
}

const knownTableNames = oncePerLab<Promise<Map<string, string>>>();

function tableNamesOf(lab: Lab): Promise<Map<string, string>> {
  return knownTableNames(lab, DDL_FILE, async () => {
    const { catalog } = await sessionAfter(labFile(lab, DDL_FILE));
    return new Map(catalog.all().flatMap((entry) => (entry.kind === 'table' ? [[sourceOf(entry), entry.name]] : [])));
  });
}

function placeOfText(source: SourceFile, text: string): SourceRange {
  const start = Math.max(0, source.text.lastIndexOf(text));
  return { source, start, end: start + text.length };
}
