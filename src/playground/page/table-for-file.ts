import { backticked } from '../../catalog/table.js';

export function firstLines(bytes: Uint8Array, count: number): string[] {
  return new TextDecoder().decode(bytes.subarray(0, 1 << 14)).split(/\r\n?|\n/, count);
}

/** A CREATE TABLE to start from, with a STRING column for each cell of the file's first line. */
export function tableForFile(
  file: string,
  bytes: Uint8Array,
  isTaken: (name: string) => boolean,
): { name: string; sql: string } {
  let name = file.replace(/\.[^.]*$/, '').replace(/[^\p{L}\d]+/gu, '_') || 'data';
  while (isTaken(name)) name += '_2';
  const cells = firstLines(bytes, 1)[0]
    .replace(/"[^"]*"/g, '')
    .split(',');
  const columns = cells.map((_, i) => `  c${i + 1} STRING`).join(',\n');
  const options = `  'connector' = 'filesystem',\n  'path' = '${file.replaceAll("'", "''")}',\n  'format' = 'csv'`;
  return { name: backticked(name), sql: `CREATE TABLE ${backticked(name)} (\n${columns}\n) WITH (\n${options}\n);\n` };
}
