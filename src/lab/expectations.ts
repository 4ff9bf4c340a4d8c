// What a step must do, from its solution or from an exported lab.
import { attempt, type Statement } from './attempt.js';
import { LabError } from './documents.js';
import { type Expectation, exportedExpectation } from './exported.js';
import { DDL_FILE, type Folder, isExported, type Lab, labFile, oncePerLab, solutionOf } from './lab.js';
import type { Step } from './manifest.js';
import { resultOf } from './results.js';

const solved = oncePerLab<Promise<readonly Statement[]>>();
const expectations = oncePerLab<Promise<readonly Expectation[]>>();

/** The statements of a step's solution, run on the lab's data. Throws a LabError. */
export function solve(lab: Lab, step: Step): Promise<readonly Statement[]> {
  return solved(lab, step.name, () => runSolution(lab, step, lab.data));
}

/** One for each statement. Throws a LabError. */
export function expectationsOf(lab: Lab, step: Step): Promise<readonly Expectation[]> {
  return expectations(lab, step.name, async () => {
    if (isExported(lab)) return exportedExpectation(lab, step);
    const statements = await solve(lab, step);
    const hasRows = statements.some(({ changelog }) => changelog);
    const hidden = lab.hiddenData && hasRows ? await runSolution(lab, step, lab.hiddenData) : [];
    return statements.map(({ shape, changelog }, i) => {
      const hiddenLog = hidden[i]?.changelog;
      return { shape, result: changelog && resultOf(changelog), hiddenResult: hiddenLog && resultOf(hiddenLog) };
    });
  });
}

async function runSolution(lab: Lab, step: Step, data: Folder): Promise<readonly Statement[]> {
  const script = solutionOf(lab, step);
  const { statements, failure } = await attempt(lab, { ddl: labFile(lab, DDL_FILE), script }, data);
  if (failure && data === lab.hiddenData) {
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
