const START = Date.UTC(2026, 2, 1, 9);

/** A time in generated data, as CSV files and literals spell it. */
export function timestampAt(secondsFromStart: number): string {
  return new Date(START + secondsFromStart * 1000).toISOString().slice(0, 19).replace('T', ' ');
}
