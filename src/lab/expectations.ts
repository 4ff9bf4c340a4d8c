// What a step must do, from its solution or from an exported lab. Each part is worked out once, when it is first needed.
import { attempt, type Statement } from './attempt.js';
import { LabError } from './documents.js';
import { exportedExpectations } from './exported.js';
import { DDL_FILE, isExported, type Lab, labFile, oncePerLab, solutionOf } from './lab.js';
import type { Step } from './manifest.js';
import { type Result, resultOf } from './results.js';
import type { StatementShape } from './shape/shape.js';

export type DataSet = 'data' | 'hiddenData';

/** One for each statement. An EXPLAIN has none. */
export type Results = readonly (Result | undefined)[];

const solved = oncePerLab<Promise<readonly Statement[]>>();
const results = oncePerLab<Promise<Results>>();

/** The statements of a step's solution, as they ran. These three throw a LabError. */
export function solve(lab: Lab, step: Step, set: DataSet = 'data'): Promise<readonly Statement[]> {
  return solved(lab, `${set}/${step.name}`, () => runSolution(lab, step, set));
}

export async function expectedShapes(lab: Lab, step: Step): Promise<readonly StatementShape[]> {
  return (isExported(lab) ? exportedExpectations(lab, step) : await solve(lab, step)).map(({ shape }) => shape);
}

export function expectedResults(lab: Lab, step: Step, set: DataSet): Promise<Results> {
  return results(lab, `${set}/${step.name}`, async () => {
    if (isExported(lab)) return set === 'data' ? exportedExpectations(lab, step).map(({ result }) => result) : [];
    return (await solve(lab, step, set)).map(({ changelog }) => changelog && resultOf(changelog));
  });
}

async function runSolution(lab: Lab, step: Step, set: DataSet): Promise<readonly Statement[]> {
  const script = solutionOf(lab, step);
  const data = lab[set];
  if (!data) return [];
  const { statements, failure } = await attempt(lab, { ddl: labFile(lab, DDL_FILE), script }, data);
  if (failure && set === 'hiddenData') {
    // The reason may quote a cell, and students may see this message.
    throw new LabError(`the solution ${script.name} fails on hidden-data/. Run it with --data hidden-data to see why.`);
  }
  if (failure) {
    const { file, line, column, message, code } = failure;
    const fix = code === 'row-limit' ? ' Raise limits.rows in lab.json.' : '';
    throw new LabError(`the solution of "${step.name}" fails at ${file}:${line}:${column}: ${message}${fix}`);
  }
  if (statements.length === 0) throw new LabError(`the solution ${script.name} has no query, EXPLAIN or INSERT`);
  return statements;
}
