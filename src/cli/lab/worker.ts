// The process in which students' scripts are planned and run. The command ends it when a step passes a limit.
import { LabError } from '../../lab/documents.js';
import type { Lab } from '../../lab/lab.js';
import { judgeStep, prepare } from '../../lab/submission.js';
import { loadLab } from './lab-folder.js';
import type { Reply, Request } from './protocol.js';
import { submissionAt } from './submission-files.js';

/** A transcript takes several times its size once it has been split into lines. */
const MEMORY_PER_FILE_BYTE = 8;

let lab: Lab | undefined;

async function replyTo({ command, step: position, folder, ...flags }: Request): Promise<Reply> {
  try {
    lab ??= loadLab(flags);
    const { steps, limits } = lab.manifest;
    if (folder === undefined) {
      await prepare(lab, steps[position], command);
      return { findings: [] };
    }
    const submission = submissionAt(folder, Math.floor(limits.megabytes / MEMORY_PER_FILE_BYTE));
    return { findings: await judgeStep(lab, steps[position], submission, command) };
  } catch (error) {
    if (error instanceof LabError) return { labError: error.message };
    throw error;
  }
}

process.on('message', async (request: Request) => process.send?.(await replyTo(request)));
