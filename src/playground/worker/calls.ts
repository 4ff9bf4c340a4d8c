import { runInitScript, runScript } from '../../client/script.js';
import { Session } from '../../client/session.js';
import { placeOfStatement } from '../../client/statement-place.js';
import { memoryHost } from '../../connectors/memory-files.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { diagnosticOf } from '../../diagnostics/failure.js';
import { describePlace } from '../../diagnostics/render.js';
import type { Host } from '../../host.js';
import { labHost } from '../../lab/host.js';
import { checkStep, type Folder, openLab } from '../../lab/index.js';
import { namesIn } from '../../lab/lab.js';
import { estimateRowCounts, explainPlans } from '../../planner/explain/index.js';
import type { JobOptions } from '../../runtime/job.js';
import { forEachResult, observe } from '../../trace/observe.js';
import { operatorsOf, plainColumn } from '../../trace/operators.js';
import type { Calls, Job, Lint, Problem, Result, Run, Scripts } from '../protocol.js';
import { MOST_LOG_ROWS } from '../recording.js';
import { problemOf, problemOfFinding } from './problems.js';
import { Tape } from './tape.js';

type Control = Omit<JobOptions, 'observer'>;

const LONGEST_OUTPUT = 200_000_000;

export function calls(control: Control): Calls {
  return {
    lint,
    run: (job) => run(job, control),
    output: (job) => output(job, control),
    async check(request): Promise<Problem[]> {
      const { lab, step, ddl, script } = request;
      const findings = await checkStep(openLab(lab), step, { ddl: ddl.text, sql: script.text });
      return findings.map((finding) => problemOfFinding(finding, request));
    },
  };
}

/** Finds files as a lab does, under the real clock. */
function pageHost(data: Folder): Host {
  const { files } = labHost(data);
  const missing = (): never => {
    throw new Error(`this page has no such file (it has ${namesIn(data).join(', ') || 'none'}); add it under Data`);
  };
  return { ...memoryHost(), files: { ...files, list: (path) => files.list(path).catch(missing) } };
}

/** Undefined if the DDL fails. */
async function open(scripts: Scripts, data: Folder, problems: Problem[]): Promise<Session | undefined> {
  const report = (diagnostic: Diagnostic): void => void problems.push(problemOf(diagnostic, scripts));
  try {
    const session = new Session({ host: pageHost(data), settings: scripts.settings, report });
    await runInitScript(session, scripts.ddl);
    return session;
  } catch (error) {
    report(diagnosticOf(error));
    return undefined;
  }
}

async function lint(scripts: Scripts): Promise<Lint> {
  const problems: Problem[] = [];
  const session = await open(scripts, {}, problems);
  if (session) {
    // CREATE TABLE AS makes its table only by running, and later statements may read it.
    await forEachResult(session, scripts.script, (result) => {
      for (const { root } of result.kind === 'insert' ? result.plans : []) {
        if (root.kind === 'sink' && !session.catalog.find(root.table.name)) session.catalog.add(root.table);
      }
    });
  }
  const relations = session?.catalog.all() ?? [];
  return {
    problems,
    schema: Object.fromEntries(relations.map(({ name, columns }) => [name, columns.map((column) => column.name)])),
  };
}

async function run(job: Job, control: Control): Promise<Run> {
  const problems: Problem[] = [];
  const results: Result[] = [];
  const room = { rows: MOST_LOG_ROWS };
  const session = await open(job, job.data, problems);
  if (!session) return { outcome: 'failed', results, problems };

  const handle: Parameters<typeof forEachResult>[2] = async (result, statement) => {
    const place = describePlace(placeOfStatement(statement));
    if (result.kind === 'listing') {
      results.push({ kind: 'listing', place, columns: result.columns.map(plainColumn), rows: result.rows });
    } else if (result.kind === 'explanation') {
      const text = await result.text();
      for (const plan of result.plans)
        results.push({ kind: 'explanation', place, plan: { operators: operatorsOf(plan), text } });
    } else if (result.kind === 'query' || result.kind === 'insert') {
      const tapes: Tape[] = [];
      try {
        await observe(
          result,
          (plan) => tapes[tapes.push(new Tape(plan, session.settings.timeZone, room)) - 1],
          control,
        );
      } finally {
        for (const tape of tapes) {
          const recording = tape.recording();
          const text = explainPlans([tape.plan], true, await estimateRowCounts([tape.plan], session.host.files));
          results.push({ kind: 'changelog', place, recording, plan: { operators: recording.operators, text } });
        }
      }
    }
  };
  const isStop = (error: unknown): boolean => error === control.signal?.reason;
  const outcome = await forEachResult(session, job.script, handle, isStop).then(
    (succeeded): Run['outcome'] => (succeeded ? 'succeeded' : 'failed'),
    (): Run['outcome'] => 'stopped',
  );
  return { outcome, results, problems };
}

async function output(job: Job, control: Control): Promise<string | undefined> {
  const session = await open(job, job.data, []);
  if (!session) return undefined;
  let text = '';
  function write(more: string): void {
    if (text.length > LONGEST_OUTPUT)
      throw new RangeError('the output is too long for this page; use the flinklet command');
    text += more;
  }
  await runScript(session, job.script, { ...control, style: 'transcript', write });
  return control.signal?.aborted ? undefined : text;
}
