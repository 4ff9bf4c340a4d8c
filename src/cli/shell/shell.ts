import type { Interface, ReadLineOptions } from 'node:readline';
import { endsStatement, splitStatements } from '../../../grammar/index.js';
import { PROMPT, runStatement, type Session } from '../../index.js';
import { monitor } from '../monitor.js';
import { packageVersion } from '../package-files.js';
import { clearStatus, stderr, stdout } from '../terminal.js';
import { completions } from './completion.js';
import { entriesFor, HISTORY_SIZE, loadHistory, saveHistory } from './history.js';

const CONTINUATION = '> '.padStart(PROMPT.length);

/** Someone who is lost should not need a semicolon to get help or get out. */
const BARE_COMMAND = /^\s*(help|quit|exit|clear)\s*$/i;

/** Reads and runs statements until QUIT or Ctrl-D. */
export async function runShell(session: Session): Promise<void> {
  // Loaded here, so that a script does not pay for it.
  const { createInterface } = await import('node:readline');
  stderr.write(`flinklet ${packageVersion()}: Flink SQL without a cluster. Type HELP for help, QUIT to leave.\n\n`);
  return new Shell(session, createInterface).run();
}

class Shell {
  private readonly history = loadHistory();
  private newest: string | undefined = this.history[0];
  private readonly editor: Interface;
  /** The lines of a statement that has no semicolon yet. */
  private lines: string[] = [];
  /** Lines that arrived, typed or pasted, before the shell was ready for them. */
  private readonly waiting: string[] = [];
  private running: AbortController | undefined;
  private isClosed = false;
  private wake = (): void => {};

  constructor(
    private readonly session: Session,
    createInterface: (options: ReadLineOptions) => Interface,
  ) {
    this.editor = createInterface({
      input: process.stdin,
      output: stdout.isTerminal ? process.stdout : process.stderr,
      history: this.history,
      historySize: HISTORY_SIZE,
      completer: (line: string) => completions([...this.lines, line].join('\n'), session.catalog.all()),
    });
    // Readline adds each line to the array as it is entered; the shell adds whole statements.
    this.editor.on('history', (history) => {
      if (history.length > 0 && history[0] !== this.newest) history.shift();
    });
    this.editor.on('line', (line) => {
      this.waiting.push(line);
      this.wake();
    });
    this.editor.on('close', () => {
      this.isClosed = true;
      this.running?.abort();
      this.wake();
    });
    this.editor.on('SIGINT', () => this.interrupt());
  }

  async run(): Promise<void> {
    try {
      for (let line = await this.nextLine(); line !== undefined; line = await this.nextLine()) {
        if ((await this.enter(line)) === 'quit') return;
      }
      stderr.write('\n');
    } finally {
      this.editor.close();
    }
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.waiting.length === 0 && !this.isClosed) {
      this.prompt();
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
    return this.waiting.shift();
  }

  private prompt(): void {
    this.editor.setPrompt(this.lines.length > 0 ? CONTINUATION : PROMPT);
    this.editor.prompt(true);
  }

  private async enter(line: string): Promise<'quit' | undefined> {
    if (this.lines.length === 0 && line.trim() === '') return undefined;
    this.lines.push(line);
    const text = this.lines.join('\n');
    if (!endsStatement(text) && !BARE_COMMAND.test(text)) return undefined;
    this.remember();
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      for (const statement of splitStatements({ name: '<input>', text })) {
        const options = { write: stdout.write, colour: stdout.colour, signal, onProgress: monitor() };
        const outcome = await runStatement(this.session, statement, { ...options, style: 'transcript' });
        clearStatus();
        if (outcome === 'quit') return outcome;
        stdout.write(outcome === 'cancelled' ? '[INFO] Statement cancelled.\n\n' : '\n');
        if (outcome !== 'succeeded') break;
      }
    } finally {
      this.running = undefined;
    }
    return undefined;
  }

  private remember(): void {
    for (const entry of entriesFor(this.lines)) if (entry !== this.history[0]) this.history.unshift(entry);
    this.history.splice(HISTORY_SIZE - 1);
    this.newest = this.history[0];
    this.lines = [];
    saveHistory(this.history);
  }

  /** Ctrl-C cancels the query that is running, or else drops what has been typed. */
  private interrupt(): void {
    this.waiting.length = 0;
    if (this.running) {
      this.running.abort();
      return;
    }
    this.lines = [];
    this.editor.write('', { ctrl: true, name: 'e' });
    this.editor.write('', { ctrl: true, name: 'u' });
    stderr.write('^C\n');
    this.prompt();
  }
}
