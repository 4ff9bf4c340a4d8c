import type { Finding } from '../../diagnostics/findings.js';
import { logFindings } from '../../diagnostics/findings-results.js';
import type { Line, SavedTable } from './transcript.js';

const OPERATOR = /^[A-Z][A-Za-z]*\(/;

/**
 * What the optimized plans say, without what depends on how a right query is spelt: the syntax tree, the Calcs and the
 * lists of columns. A Calc passes on its input's changelog mode, so it counts only if it does not.
 */
function essentials(lines: readonly Line[]): Line[] {
  const start = lines.findIndex(({ text }) => text.startsWith('== Optimized'));
  const operators = (start < 0 ? [] : lines.slice(start))
    .map(({ text, number }) => ({ text: text.replace(/^[ :+-]*/, ''), number }))
    .filter(({ text }) => OPERATOR.test(text));
  const modeOf = (line: Line | undefined): string | undefined =>
    /changelogMode=\[[A-Z,]*\]/.exec(line?.text ?? '')?.[0];
  return operators
    .filter((line, i) => !line.text.startsWith('Calc(') || modeOf(line) !== modeOf(operators[i + 1]))
    .map(({ text, number }) => ({ text: text.replace(/, (select|fields|project|metadata)=\[[^[\]]*\]/g, ''), number }));
}

/** `plans` are the texts of plans that are right for the statement: the solution's first. */
export function compareSavedPlan(plans: readonly string[], table: SavedTable, file: string): Finding | undefined {
  const saved = essentials(table.otherLines);
  const differences = plans.map((plan) => {
    const expected = essentials(plan.split('\n').map((text) => ({ text, number: 0 })));
    const position = (expected.length > saved.length ? expected : saved).findIndex(
      (_, i) => expected[i]?.text !== saved[i]?.text,
    );
    return position < 0 ? undefined : { wanted: expected[position], given: saved[position] };
  });
  const [first] = differences;
  if (!first || differences.includes(undefined)) return undefined;
  const { wanted, given } = first;
  return logFindings.savedPlanDiffers(
    { file, line: given?.number ?? table.line },
    wanted?.text ?? 'no more operators',
    given?.text ?? 'no more operators',
  );
}
