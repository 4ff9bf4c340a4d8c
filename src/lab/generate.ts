// Draws a lab's data afresh, as `generate` in lab.json declares it.
import { stringify } from 'csv-stringify/sync';
import { type Random, randomInteger, seededRandom } from '../connectors/datagen/random.js';
import { SECOND } from '../sql/time/calendar.js';
import { parseTimestamp } from '../sql/time/parse.js';
import { timestampFormatter } from '../sql/time/print.js';
import { attempt } from './attempt.js';
import { LabError } from './documents.js';
import { DDL_FILE, type Folder, isExported, type Lab, labFile } from './lab.js';
import { type DrawnColumn, type DrawnFile, MANIFEST_FILE } from './manifest.js';

const MOST_DRAWS = 200;

interface Event {
  readonly seconds: number;
  cellsAt(time: string): string[];
}

/** The same seed gives the same data on every machine. Throws a LabError. */
export async function drawData(lab: Lab, seed: string): Promise<Folder> {
  const { generate } = lab.manifest;
  if (isExported(lab)) throw new LabError('an exported lab has no solutions to run on new data. Use the lab itself.');
  if (!generate) throw new LabError(`${MANIFEST_FILE} has no "generate", so a seed cannot draw data for this lab`);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const files = Object.entries(generate.files).map(([name, file]) => [
      name,
      drawFile(file, seededRandom(`${seed}/${draw}/${name}`)),
    ]);
    const data: Folder = { ...lab.data, ...Object.fromEntries(files) };
    if (await isAcceptable(lab, generate.redrawIf, data)) return data;
  }
  throw new LabError(`${MANIFEST_FILE}: generate.redrawIf refused ${MOST_DRAWS} draws in a row`);
}

async function isAcceptable(lab: Lab, queries: readonly string[], data: Folder): Promise<boolean> {
  const ddl = labFile(lab, DDL_FILE);
  for (const [i, query] of queries.entries()) {
    const script = { name: MANIFEST_FILE, text: `SET 'execution.runtime-mode' = 'batch';\n${query}` };
    const { statements, failure } = await attempt(lab, { ddl, script }, data);
    if (failure) throw new LabError(`${MANIFEST_FILE}: generate.redrawIf.${i}: ${failure.message}`);
    if (statements.some(({ changelog }) => changelog?.rows.length)) return false;
  }
  return true;
}

function between(random: Random, [least, most]: readonly [number, number]): number {
  return Number(randomInteger(random, BigInt(least), BigInt(most)));
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

/** Times ascend strictly, except that a resend repeats its row whole. */
function drawFile(file: DrawnFile, random: Random): string {
  const start = Number(parseTimestamp(file.start, 0));
  const format = timestampFormatter(0);
  let latest = -1;
  const rows = drawEvents(file, random)
    .sort((a, b) => a.seconds - b.seconds)
    .flatMap(({ seconds, cellsAt }) => {
      latest = Math.max(seconds, latest + 1);
      const row = cellsAt(format(start + latest * SECOND));
      return random() < file.resendChance ? [row, row] : [row];
    });
  return stringify(rows);
}

function drawEvents({ entities, secondsApart, lifecycle, columns }: DrawnFile, random: Random): Event[] {
  const paths = lifecycle?.paths.flatMap(({ weight, states }) => Array<string[]>(weight).fill(states)) ?? [['']];
  const events: Event[] = [];
  for (let entity = 1, born = 0; entity <= entities; entity++, born += between(random, secondsApart)) {
    const own = columns.map((column) => drawCells(column, entity, random));
    let seconds = born;
    for (const state of pick(random, paths)) {
      const cellsAt = (time: string): string[] =>
        columns.flatMap(({ kind }, i) => (kind === 'time' ? [time] : kind === 'state' ? [state] : own[i]));
      events.push({ seconds, cellsAt });
      if (lifecycle) seconds += between(random, lifecycle.secondsApart);
    }
  }
  return events;
}

/** What stays the same in all of an entity's rows. */
function drawCells(column: DrawnColumn, entity: number, random: Random): string[] {
  switch (column.kind) {
    case 'id':
      return [column.prefix + String(entity).padStart(column.digits, '0')];
    case 'integer': {
      const [least, most] = column.range;
      return [String(least + column.step * between(random, [0, Math.floor((most - least) / column.step)]))];
    }
    case 'choice':
      return [pick(random, column.values)];
    case 'pair': {
      const [group, members] = pick(random, Object.entries(column.values));
      return [group, pick(random, members)];
    }
    case 'state':
    case 'time':
      return [];
  }
}
