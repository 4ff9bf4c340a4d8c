// The thread in which students' scripts are planned and run. The command ends it when a step passes a limit.
import { parentPort, workerData } from 'node:worker_threads';
import { LabError } from '../../lab/documents.js';
import type { Lab } from '../../lab/lab.js';
import { judgeStep, prepare } from '../../lab/submission.js';
import { loadLab } from './lab-folder.js';
import type { Assignment, Reply, Request } from './protocol.js';
import { submissionAt } from './submission-files.js';

/** A transcript takes several times its size once it has been split into lines. */
const MEMORY_PER_FILE_BYTE = 8;

const assignment: Assignment = workerData;
let lab: Lab | undefined;

async function replyTo({ step: position, folder }: Request): Promise<Reply> {
  try {
    lab ??= loadLab(assignment);
    const { steps, limits } = lab.manifest;
    if (folder === undefined) {
      await prepare(lab, steps[position], assignment.command);
      return { findings: [] };
    }
    const submission = submissionAt(folder, Math.floor(limits.megabytes / MEMORY_PER_FILE_BYTE));
    return { findings: await judgeStep(lab, steps[position], submission, assignment.command) };
  } catch (error) {
    if (error instanceof LabError) return { labError: error.message };
    throw error;
  }
}

parentPort?.on('message', async (request: Request) => parentPort?.postMessage(await replyTo(request)));
