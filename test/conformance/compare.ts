/** How much of two outputs must agree. README.md describes each mode. */
export type CompareMode = keyof typeof VIEWS;

export const ERROR_MARK = '[ERROR]';

const VIEWS = {
  exact: withShortError,
  rows: (text: string): string => mapTables(withShortError(text), (rows) => rows.toSorted()),
  final: (text: string): string =>
    mapTables(withShortError(text), applyChangelog).replace(/^Received a total of .*$/gm, ''),
  error: (text: string): string =>
    `${text.match(/^\[INFO\]/gm)?.length ?? 0} statements succeed, then failure: ${text.includes(ERROR_MARK)}`,
};

export function compareModeOf(script: string): CompareMode {
  const mode = /^-- compare: (\w+)/m.exec(script)?.[1] ?? 'exact';
  if (!Object.hasOwn(VIEWS, mode)) throw new Error(`Unknown compare mode: ${mode}`);
  return mode as CompareMode;
}

/** Describes the first line on which two outputs differ, if there is one. */
export function firstDifference(mode: CompareMode, flink: string, ours: string): string | undefined {
  const [want, got] = [flink, ours].map((text) => VIEWS[mode](text.trim()).trim().split('\n'));
  const first = want.findIndex((line, i) => line !== got[i]);
  if (first < 0 && got.length === want.length) return undefined;
  // A plan's border is as long as the plan, so it differs whenever the plan does and tells nothing.
  const telling = want.findIndex((line, i) => line !== got[i] && !isPlanBorder(line));
  const at = telling >= 0 ? telling : first >= 0 ? first : want.length;
  return `line ${at + 1} (${mode})\n    flink: ${excerpt(want[at])}\n    ours:  ${excerpt(got[at])}`;
}

export function withoutPlanBorders(text: string): string {
  return text
    .split('\n')
    .filter((line) => !isPlanBorder(line))
    .join('\n');
}

function isPlanBorder(line: string): boolean {
  return /^(\+-{200}|\| {200})/.test(line);
}

function excerpt(line = '(nothing)'): string {
  return line.slice(0, 600);
}

/** Keeps the first line of a failure's reason; of a syntax error, only that it is one. */
function withShortError(text: string): string {
  const at = text.indexOf(ERROR_MARK);
  if (at < 0) return text;
  const [headline, reason = ''] = text.slice(at).split('\n');
  return `${text.slice(0, at)}${headline}\n${/sql\.parser\.impl\./.test(reason) ? 'syntax error' : reason.trimEnd()}`;
}

/** Rewrites each run of table rows and keeps the lines between the runs. */
function mapTables(text: string, rewrite: (rows: string[]) => string[]): string {
  const lines: string[][] = [];
  let rows: string[] = [];
  for (const line of [...text.split('\n'), '']) {
    if (line.startsWith('| ')) rows.push(line);
    else {
      lines.push(rewrite(rows), [line]);
      rows = [];
    }
  }
  return lines.flat().join('\n');
}

/** A retraction of a row that is not there stays, as a negative count. */
function applyChangelog(rows: string[]): string[] {
  const counts = new Map<string, number>();
  for (const row of rows) {
    const sign = /^\| ([+-])[IUD] /.exec(row)?.[1];
    const cells = sign ? row.slice('| +I '.length) : row;
    counts.set(cells, (counts.get(cells) ?? 0) + (sign === '-' ? -1 : 1));
  }
  return [...counts]
    .filter(([, count]) => count !== 0)
    .map(([cells, count]) => `${count} x ${cells}`)
    .sort();
}
