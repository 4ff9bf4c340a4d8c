import { type ChildProcess, fork } from 'node:child_process';
import { type Finding, startOf } from '../../diagnostics/findings.js';
import { runaway } from '../../diagnostics/findings-files.js';
import { LabError } from '../../lab/documents.js';
import { answerFile, type Manifest, type Step } from '../../lab/manifest.js';
import { packageFile } from '../package-files.js';
import type { Assignment, Reply, Request } from './protocol.js';

type Ending = { readonly endedBy: Finding };

/** How Node ends when its heap is full: by SIGABRT, or on Windows with this status. */
const OUT_OF_MEMORY_STATUS = 134;

/**
 * A worker under the lab's limits on time and memory. One that passes a limit is ended, and the next step gets another.
 * It is a process, because a thread that fills its heap with a few large strings takes the whole process with it.
 */
export class Sandbox {
  private worker: ChildProcess | undefined;
  private readonly prepared = new Set<Step>();

  constructor(
    private readonly manifest: Manifest,
    private readonly assignment: Assignment,
  ) {}

  /** One at a time. Throws a LabError. */
  async judge(step: Step, folder: string): Promise<readonly Finding[]> {
    if (!this.prepared.has(step)) {
      const ready = await this.ask(step);
      if ('endedBy' in ready)
        throw new LabError(`the solution of "${step.name}" does not finish. ${ready.endedBy.message}`);
      this.prepared.add(step);
    }
    const reply = await this.ask(step, folder);
    return 'endedBy' in reply ? [reply.endedBy] : reply.findings;
  }

  close(): void {
    this.worker?.kill('SIGKILL');
    this.worker?.unref();
    this.worker = undefined;
    this.prepared.clear();
  }

  private async ask(step: Step, folder?: string): Promise<Exclude<Reply, { labError: string }> | Ending> {
    const { seconds, megabytes } = this.manifest.limits;
    const at = startOf(answerFile(step));
    this.worker ??= fork(packageFile('dist/worker.cjs'), {
      execArgv: [`--max-old-space-size=${megabytes}`],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const { worker } = this;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<Reply | Ending>((settle, fail) => {
      timer = setTimeout(() => settle({ endedBy: runaway.timeLimit(at, seconds) }), seconds * 1000);
      worker.removeAllListeners('error').on('error', fail);
      worker.removeAllListeners('exit').on('exit', (status, signal) => {
        const isOutOfMemory = signal === 'SIGABRT' || status === OUT_OF_MEMORY_STATUS;
        settle({ endedBy: isOutOfMemory ? runaway.memoryLimit(at, megabytes) : runaway.checkerFault(at) });
      });
      worker.once('message', settle);
      worker.send({ ...this.assignment, step: this.manifest.steps.indexOf(step), folder } satisfies Request);
    }).finally(() => clearTimeout(timer));
    if ('labError' in reply) throw new LabError(reply.labError);
    if ('endedBy' in reply) this.close();
    return reply;
  }
}
