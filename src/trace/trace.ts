import type { SourceFile } from '../../grammar/source.js';
import { printResult } from '../client/print-result.js';
import type { Session } from '../client/session.js';
import { placeOfStatement } from '../client/statement-place.js';
import { painter } from '../diagnostics/colour.js';
import { counted } from '../diagnostics/counted.js';
import { describePlace, printable } from '../diagnostics/render.js';
import type { Plan } from '../planner/physical.js';
import type { JobOptions } from '../runtime/job.js';
import { noCounts } from '../sql/values.js';
import { keyFilter } from './key.js';
import { forEachResult, observe } from './observe.js';
import { type OperatorInfo, operatorsOf } from './operators.js';
import type { StepListener } from './recorder.js';
import { countOps } from './step.js';
import { quotedIfNeeded, TraceText } from './text.js';

export interface TraceOptions extends Pick<JobOptions, 'onProgress'> {
  /** Returns when the reader has taken the text, which is what holds a long trace back. */
  readonly write: (text: string) => void;
  /** Keeps only the input rows with this value in a cell, and what they caused. */
  readonly key?: string;
  readonly colour?: boolean;
}

const BLOCK = 1 << 16;

/** Runs a script, and prints the steps of each query and insert in place of its result. False if a statement failed. */
export async function traceScript(session: Session, source: SourceFile, options: TraceOptions): Promise<boolean> {
  let pending = '';
  let separator = '';
  let writeFailure: unknown;

  function flush(): void {
    const text = pending;
    pending = '';
    try {
      if (text) options.write(text);
    } catch (error) {
      writeFailure = error;
      throw error;
    }
  }
  function print(text: string): void {
    pending += text;
    if (pending.length > BLOCK) flush();
  }
  function separate(): void {
    print(separator);
    separator = '\n';
  }
  function onProgress(rowsRead: number): void {
    flush();
    options.onProgress?.(rowsRead);
  }

  return forEachResult(
    session,
    source,
    async (result, statement) => {
      if (result.kind === 'done') return;
      try {
        if (result.kind === 'query' || result.kind === 'insert') {
          const title = `Operators of ${describePlace(placeOfStatement(statement))}`;
          const listenTo = (plan: Plan): StepListener => {
            separate();
            return planPrinter(plan, title, session.settings.timeZone, options, print);
          };
          await observe(result, listenTo, { onProgress });
        } else {
          separate();
          await printResult(session, result, { write: print, style: 'results' });
        }
      } finally {
        flush();
      }
    },
    (error) => error === writeFailure,
  );
}

function planPrinter(
  plan: Plan,
  title: string,
  timeZone: string,
  { key, colour = false }: TraceOptions,
  print: (text: string) => void,
): StepListener {
  const operators = operatorsOf(plan);
  const text = new TraceText(operators, timeZone, painter(colour));
  const filter = key === undefined ? undefined : keyFilter(operators, timeZone, key);
  const [all, shown] = [operators.map(noCounts), operators.map(noCounts)];
  let rowsRead = 0;
  let rowsShown = 0;
  let hasTitle = false;

  print(text.heading(title));
  return {
    step(whole): void {
      countOps(whole, all);
      rowsRead = whole.number;
      hasTitle &&= whole.continues;
      const kept = filter ? filter(whole) : { step: whole, holdsKey: true };
      if (!kept || (!whole.row && kept.step.actions.length === 0)) return;
      const { step, holdsKey } = kept;
      if (filter) countOps(holdsKey ? step : { ...step, row: undefined }, shown);
      if (holdsKey && step.row && !step.continues) rowsShown++;
      print(text.step(step, holdsKey, !hasTitle));
      hasTitle = true;
    },
    end(): void {
      const read = counted(rowsRead, 'input row');
      if (key !== undefined && rowsShown === 0) print(`\n${noRowHolds(key, operators)}\n`);
      if (key === undefined) print(text.counts(`Rows emitted for ${read}`, all));
      else print(text.counts(`Rows emitted for the ${rowsShown} of ${read} with ${quotedIfNeeded(key)}`, all, shown));
    },
  };
}

/** The planner leaves unused columns unread, which is the likeliest surprise. */
function noRowHolds(key: string, operators: readonly OperatorInfo[]): string {
  const read = operators.flatMap(({ table, columns }) => (table === undefined ? [] : columns.map(({ name }) => name)));
  const columns = printable([...new Set(read)].join(', '));
  return `No input row holds ${quotedIfNeeded(key)} in the columns that this query reads: ${columns}.`;
}
