import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const HISTORY_SIZE = 500;

function historyFile(): string {
  return join(process.env.HOME ?? process.env.USERPROFILE ?? '.', '.flinklet_history');
}

/** Newest first, as readline keeps it. */
export function loadHistory(): string[] {
  try {
    return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean).reverse();
  } catch {
    return [];
  }
}

export function saveHistory(history: readonly string[]): void {
  try {
    writeFileSync(historyFile(), `${history.toReversed().join('\n')}\n`, { mode: 0o600 });
  } catch {
    // In a home directory that cannot be written, history lasts for the session.
  }
}

/** One entry, so that one key recalls the whole statement, unless a line break ends a comment or lies in a string. */
export function entriesFor(lines: readonly string[]): string[] {
  const breaksMatter = lines.some(
    (line) => /--|\/\//.test(line.replace(/'[^']*'/g, '')) || line.split("'").length % 2 === 0,
  );
  return breaksMatter
    ? lines.filter(Boolean)
    : [
        lines
          .map((line) => line.trim())
          .join(' ')
          .trim(),
      ];
}
