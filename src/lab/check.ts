// Judges one step's script: its statements, their shapes, then their results.
import { counted } from '../diagnostics/counted.js';
import { type Finding, startOf } from '../diagnostics/findings.js';
import { resultFindings } from '../diagnostics/findings-results.js';
import { statementFindings } from '../diagnostics/findings-shapes.js';
import { attempt, type Scripts, type Statement } from './attempt.js';
import { LabError } from './documents.js';
import { expectedResults, expectedShapes, type Results, solve } from './expectations.js';
import { DDL_FILE, isExported, type Lab } from './lab.js';
import { answerFile, type Step, sqlSteps } from './manifest.js';
import { compareResults, resultOf } from './results.js';
import { comparePlans, type Depth } from './shape/compare.js';
import { isExplain, type StatementShape } from './shape/shape.js';

const MOST_FINDINGS = 10;

export interface Verdict {
  /** None if the step passes. Causes come before their consequences. */
  readonly findings: readonly Finding[];
  /** In the solution's order. */
  readonly statements: readonly Statement[];
}

/**
 * Checks one step from text, and gives no findings if it passes. Throws a LabError if the lab is at fault. It limits
 * rows; to limit time and memory, call it in a worker that can be ended.
 */
export async function checkStep(
  lab: Lab,
  name: string,
  text: { readonly ddl: string; readonly sql: string },
): Promise<readonly Finding[]> {
  const step = sqlSteps(lab.manifest).find((each) => each.name === name);
  if (!step) throw new LabError(`the lab has no SQL step "${name}"`);
  const scripts = { ddl: { name: DDL_FILE, text: text.ddl }, script: { name: answerFile(step), text: text.sql } };
  return (await judgeScript(lab, step, scripts)).findings;
}

export async function judgeScript(lab: Lab, step: Step, scripts: Scripts): Promise<Verdict> {
  const expected = await expectedShapes(lab, step);
  const solution = isExported(lab) ? [] : await solve(lab, step);
  const { statements: written, failure, failedWhileRunning } = await attempt(lab, scripts, lab.data, solution);
  const areAllPlans = written.length === expected.length && expected.every(isExplain);
  const statements = areAllPlans ? inBestOrder(expected, written) : written;
  const verdict = (...findings: (Finding | undefined)[]): Verdict => ({
    findings: findings.filter((each) => each !== undefined).slice(0, MOST_FINDINGS),
    statements,
  });
  if (failure && !(failedWhileRunning && statements.length === expected.length)) return verdict(failure);
  if (statements.length !== expected.length) return verdict(countFinding(expected, statements, scripts));

  const compareShapes = (depth: Depth): Finding[] =>
    expected.flatMap((shape, i) => compareStatements(shape, statements[i], depth));
  const causes = compareShapes('essence');
  const ranAsSolution = statements.every(({ changelog }, i) => changelog === solution[i]?.changelog);
  if (failure || ranAsSolution) return verdict(...causes, failure);

  const difference =
    firstDifference(expected, await expectedResults(lab, step, 'data'), statements) ??
    (causes.length === 0 ? await onHiddenData(lab, step, scripts) : undefined);
  if (!difference) return verdict(...causes);
  // With the same essence, a detail that need not have mattered is the likeliest cause of another result.
  const [cause, ...others] = causes.length > 0 ? causes : compareShapes('text');
  return cause ? verdict(withConsequence(cause, difference), ...others) : verdict(difference);
}

/** A wrong result that has a known cause is shown as part of it, so that there is one thing to fix. */
function withConsequence(cause: Finding, { message, expected, found, details }: Finding): Finding {
  return { ...cause, details: [...cause.details, `${message} Expected ${expected}; found ${found}.`, ...details] };
}

function describeKind({ kind }: StatementShape): string {
  return kind === 'query' ? 'a query' : `an ${kind}`;
}

function countFinding(expected: readonly StatementShape[], found: readonly Statement[], { script }: Scripts): Finding {
  const [wanted, given] = [expected, found.map(({ shape }) => shape)].map((shapes) =>
    [...new Set(shapes.map(({ kind }) => kind))]
      .map((kind) => {
        const count = shapes.filter((shape) => shape.kind === kind).length;
        return kind === 'query' ? counted(count, kind, 'queries') : counted(count, `${kind} statement`);
      })
      .join(' and '),
  );
  if (found.length === 0) return statementFindings.noStatement(startOf(script.name), wanted);
  const { at } = found[Math.min(expected.length, found.length - 1)];
  return statementFindings.statementCount(at, wanted, given, found.length > expected.length);
}

function compareStatements(expected: StatementShape, found: Statement, depth: Depth): Finding[] {
  const { shape, at, modeSetAt } = found;
  if (shape.kind !== expected.kind)
    return [statementFindings.statementKind(at, describeKind(expected), describeKind(shape))];
  if (shape.mode !== expected.mode)
    return [statementFindings.runtimeMode(modeSetAt ?? at, expected.mode, shape.mode, modeSetAt !== undefined)];
  const findings = comparePlans(expected, found, depth);
  // An EXPLAIN has no result to show that another spelling means the same.
  return findings.length === 0 && isExplain(expected) ? comparePlans(expected, found, 'text') : findings;
}

/** Plans stand alone, so they may come in any order. Each right one takes its place, and the rest fill the gaps. */
function inBestOrder(expected: readonly StatementShape[], found: readonly Statement[]): Statement[] {
  const left = [...found];
  const matched = expected.map((shape) => {
    const position = left.findIndex((statement) => compareStatements(shape, statement, 'essence').length === 0);
    return position < 0 ? undefined : left.splice(position, 1)[0];
  });
  return matched.map((statement) => statement ?? left.splice(0, 1)[0]);
}

/** Rows are compared only where the columns line up, since otherwise every row would differ. */
function firstDifference(
  expected: readonly StatementShape[],
  results: Results,
  statements: readonly Statement[],
): Finding | undefined {
  for (const [i, { shape, changelog, at }] of statements.entries()) {
    const result = results[i];
    const linesUp = shape.columns.length === expected[i].columns.length && shape.mode === expected[i].mode;
    const difference = result && changelog && linesUp && compareResults(result, resultOf(changelog), at);
    if (difference) return difference;
  }
  return undefined;
}

/** Nothing of this run is passed on but whether it was right: its errors and hints may quote a cell. */
async function onHiddenData(lab: Lab, step: Step, scripts: Scripts): Promise<Finding | undefined> {
  const results = await expectedResults(lab, step, 'hiddenData');
  if (!lab.hiddenData || results.length === 0) return undefined;
  const { statements, failure } = await attempt(lab, scripts, lab.hiddenData);
  const start = startOf(scripts.script.name);
  if (failure) return resultFindings.failsOnHiddenData(statements.at(-1)?.at ?? start, 'an error');
  const difference = firstDifference(await expectedShapes(lab, step), results, statements);
  return difference && resultFindings.failsOnHiddenData(difference.range ?? start, 'another result');
}
