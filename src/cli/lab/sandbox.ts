import { Worker } from 'node:worker_threads';
import { type Finding, startOf } from '../../diagnostics/findings.js';
import { runaway } from '../../diagnostics/findings-files.js';
import { LabError } from '../../lab/documents.js';
import { answerFile, type Manifest, type Step } from '../../lab/manifest.js';
import { packageFile } from '../package-files.js';
import type { Assignment, Reply, Request } from './protocol.js';

type Ending = { readonly endedBy: Finding };

/** A worker under the lab's limits on time and memory. One that passes a limit is ended, and the next step gets another. */
export class Sandbox {
  private worker: Worker | undefined;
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
        throw new LabError(`the solution of "${step.name}" does not finish: ${ready.endedBy.message}`);
      this.prepared.add(step);
    }
    const reply = await this.ask(step, folder);
    return 'endedBy' in reply ? [reply.endedBy] : reply.findings;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.prepared.clear();
    await worker?.terminate();
  }

  private async ask(step: Step, folder?: string): Promise<Exclude<Reply, { labError: string }> | Ending> {
    const { seconds, megabytes } = this.manifest.limits;
    const at = startOf(answerFile(step));
    this.worker ??= new Worker(packageFile('dist/worker.cjs'), {
      workerData: this.assignment,
      resourceLimits: { maxOldGenerationSizeMb: megabytes },
    });
    const { worker } = this;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<Reply | Ending>((settle) => {
      timer = setTimeout(() => settle({ endedBy: runaway.timeLimit(at, seconds) }), seconds * 1000);
      worker.removeAllListeners('error').once('message', settle);
      worker.on('error', ({ code }: NodeJS.ErrnoException) =>
        settle({
          endedBy: code === 'ERR_WORKER_OUT_OF_MEMORY' ? runaway.memoryLimit(at, megabytes) : runaway.checkerFault(at),
        }),
      );
      worker.postMessage({ step: this.manifest.steps.indexOf(step), folder } satisfies Request);
    });
    clearTimeout(timer);
    if ('labError' in reply) throw new LabError(reply.labError);
    if ('endedBy' in reply) await this.close();
    return reply;
  }
}
