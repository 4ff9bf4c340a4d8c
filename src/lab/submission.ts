// Judges one step of a submission from its files.
import type { SourceFile } from '../../grammar/source.js';
import { type Finding, startOf } from '../diagnostics/findings.js';
import { submitted } from '../diagnostics/findings-files.js';
import { judgeScript } from './check.js';
import { expectedShapes, solve } from './expectations.js';
import { judgeLog } from './grading/log.js';
import { judgeReport, reportOf } from './grading/report.js';
import { DDL_FILE, type Lab, textIn } from './lab.js';
import { answerFile, outputFile, type Step } from './manifest.js';
import type { Command } from './verdicts.js';

/** Gives a file of the submission, or why it cannot be had. */
export type Submission = (name: string) => Uint8Array | Finding;

/** Does all that depends on the lab alone, so that a fault of the lab's is never laid on a student. Throws a LabError. */
export async function prepare(lab: Lab, step: Step, command: Command): Promise<void> {
  if (step.report) await reportOf(lab, step);
  else await expectedShapes(lab, step);
  if (command === 'grade' && !step.report) await solve(lab, step);
}

export async function judgeStep(lab: Lab, step: Step, submission: Submission, command: Command): Promise<Finding[]> {
  const findings: Finding[] = [];
  const read = (name: string): SourceFile | undefined => {
    const text = textOf(name, submission(name));
    if (typeof text === 'string') return { name, text };
    findings.push(text);
    return undefined;
  };
  const answer = read(answerFile(step));
  if (step.report) return answer ? judgeReport(lab, step, answer) : findings;

  const ddl = read(DDL_FILE);
  const verdict = answer && ddl && (await judgeScript(lab, step, { ddl, script: answer }));
  findings.push(...(verdict?.findings ?? []));
  const rightStatements = findings.length === 0 ? verdict?.statements : undefined;
  const log = command === 'grade' ? read(outputFile(step)) : undefined;
  const difference = log && (await judgeLog(lab, step, log, rightStatements));
  return difference ? [...findings, difference] : findings;
}

function textOf(name: string, content: Uint8Array | Finding): string | Finding {
  if ('code' in content) return content;
  const [first, second] = content;
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff))
    return submitted.savedAsUtf16(startOf(name), name);
  const text = textIn(content);
  return /\S/.test(text) ? text : submitted.emptyFile(startOf(name), name);
}
