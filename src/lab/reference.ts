// What a teacher makes from the solutions.
import { runScript } from '../client/script.js';
import { sessionAfter } from './attempt.js';
import { writeDocument } from './documents.js';
import { expectedResults, expectedShapes, solve } from './expectations.js';
import { type Expectation, writeExpectations } from './exported.js';
import { reportOf } from './grading/report.js';
import { labHost } from './host.js';
import {
  DATA_FOLDER,
  DDL_FILE,
  EXPECTED_FILE,
  type Folder,
  isExported,
  type Lab,
  labFile,
  solutionOf,
  under,
} from './lab.js';
import { answerFile, MANIFEST_FILE, outputFile, type Step, sqlSteps } from './manifest.js';

/** Each step's output, as `--results-only` prints it, and each report. Throws a LabError. */
export async function referenceFiles(lab: Lab): Promise<Folder> {
  const files: Record<string, string> = {};
  for (const step of lab.manifest.steps) {
    if (step.report) files[answerFile(step)] = writeDocument(await reportOf(lab, step));
    else files[outputFile(step)] = await outputOf(lab, step);
  }
  return files;
}

async function outputOf(lab: Lab, step: Step): Promise<string> {
  // A solution that fails or never ends is refused here, and is never written as a reference.
  await solve(lab, step);
  await solve(lab, step, 'hiddenData');
  const session = (await sessionAfter(labFile(lab, DDL_FILE))).fork({ host: labHost(lab.data) });
  const pieces: string[] = [];
  await runScript(session, solutionOf(lab, step), { style: 'results', write: (piece) => void pieces.push(piece) });
  return pieces.join('');
}

/** The lab without its solutions, its hidden data and the rules for drawing data. Throws a LabError. */
export async function exportedFiles(lab: Lab): Promise<Folder> {
  const steps = new Map<string, readonly Expectation[]>();
  for (const step of sqlSteps(lab.manifest)) {
    const [shapes, results] = [await expectedShapes(lab, step), await expectedResults(lab, step, 'data')];
    steps.set(
      step.name,
      shapes.map((shape, i) => ({ shape, result: results[i] })),
    );
  }
  return {
    [MANIFEST_FILE]: writeDocument({ ...lab.manifest, generate: undefined }),
    [DDL_FILE]: labFile(lab, DDL_FILE).text,
    [EXPECTED_FILE]: isExported(lab) ? labFile(lab, EXPECTED_FILE).text : writeExpectations(lab.data, steps),
    ...under(DATA_FOLDER, lab.data),
  };
}
