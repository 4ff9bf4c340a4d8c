// `check` and `grade`.
import { availableParallelism } from 'node:os';
import { basename, dirname } from 'node:path';
import { nearest } from '../../diagnostics/nearest.js';
import { FORMATS } from '../../lab/formats/index.js';
import { type Manifest, type Step, sqlSteps } from '../../lab/manifest.js';
import { type Command, passed, type StepVerdict, type SubmissionVerdict } from '../../lab/verdicts.js';
import { beforeTheEnd } from '../ending.js';
import { UsageError } from '../exit.js';
import type { JudgeFlags } from '../lab-options.js';
import { clearStatus, OutputFailure, showStatus, stdout } from '../terminal.js';
import { isDirectory, withLab } from './lab-folder.js';
import { Sandbox } from './sandbox.js';
import { writeFiles } from './write-files.js';

/** A worker takes as long to start and warm up as about this many submissions take to judge. */
const SUBMISSIONS_PER_WORKER = 20;
/** Each may use all the memory that the lab allows. */
const MOST_WORKERS = 4;

export function judge(command: Command, folders: readonly string[], flags: JudgeFlags): Promise<number> {
  return withLab(flags, async ({ manifest }) => {
    const { format, output } = flags;
    // In a class, a stray name fails its own steps and stops nobody else.
    if (!folders.some(isDirectory))
      throw new UsageError(`${command} takes a submission's folder, and ${folders[0]} is not one`);
    if (format === 'gradescope' && folders.length > 1)
      throw new UsageError('--format gradescope is for one submission');
    const steps = chosenSteps(manifest, command, flags.step);
    const newSandbox = (): Sandbox => new Sandbox(manifest, { command, lab: flags.lab, data: flags.data });
    const submissions = await judgeAll(folders, steps, newSandbox).finally(clearStatus);
    const report = FORMATS[format]({ command, submissions }, output === undefined && stdout.colour);
    if (output === undefined) print(report);
    else writeFiles(dirname(output), { [basename(output)]: report });
    return submissions.every(passed);
  });
}

function chosenSteps(manifest: Manifest, command: Command, name: string | undefined): readonly Step[] {
  const steps = command === 'check' ? sqlSteps(manifest) : manifest.steps;
  const chosen = steps.filter((step) => name === undefined || step.name === name);
  if (chosen.length > 0 || name === undefined) return chosen;
  if (manifest.steps.some((step) => step.name === name))
    throw new UsageError(`${name} has no script to check. Use grade.`);
  const names = steps.map((step) => step.name);
  const meant = nearest(name, names);
  throw new UsageError(
    `the lab has no step ${name}. ${meant ? `Did you mean ${meant}?` : `Its steps are ${names.join(', ')}.`}`,
  );
}

async function judgeAll(
  folders: readonly string[],
  steps: readonly Step[],
  newSandbox: () => Sandbox,
): Promise<SubmissionVerdict[]> {
  const verdicts: SubmissionVerdict[] = [];
  const waiting = [...folders.keys()].reverse();
  let done = 0;
  const work = async (sandbox: Sandbox): Promise<void> => {
    try {
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        const folder = folders[next];
        const judged: StepVerdict[] = [];
        for (const step of steps)
          judged.push({ name: step.name, maxPoints: step.points, findings: await sandbox.judge(step, folder) });
        verdicts[next] = { folder, steps: judged };
        if (folders.length > 1) showStatus(`${++done} of ${folders.length} submissions judged`);
      }
    } finally {
      waiting.length = 0;
      sandbox.close();
    }
  };
  const workers = Math.min(availableParallelism(), MOST_WORKERS, Math.ceil(folders.length / SUBMISSIONS_PER_WORKER));
  const sandboxes = Array.from({ length: workers }, newSandbox);
  // A worker that is stuck in a regular expression would not notice that the command has gone.
  const stopListening = beforeTheEnd(() => {
    for (const sandbox of sandboxes) sandbox.close();
  });
  await Promise.all(sandboxes.map(work)).finally(stopListening);
  return verdicts;
}

/** A reader that has seen enough, as `head` has, does not change the verdict. */
function print(report: string): void {
  try {
    stdout.write(report);
  } catch (error) {
    if (!(error instanceof OutputFailure && error.isClosedPipe)) throw error;
  }
}
