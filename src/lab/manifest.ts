// lab.json. docs/teachers.md describes each field.
import * as v from 'valibot';
import { parseTimestamp } from '../sql/time/parse.js';
import { FORMAT_VERSION, LabError, readDocument } from './documents.js';

export const MANIFEST_FILE = 'lab.json';

const whole = (least: number, most = 1_000_000): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const some = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(1, 'it is empty'));

const span = (end: v.GenericSchema<number>): v.GenericSchema<[number, number]> =>
  v.pipe(
    v.strictTuple([end, end]),
    v.check(([least, most]) => least <= most, 'the smaller number comes first'),
  );

/** It becomes the name of a file. */
const name = v.pipe(v.string(), v.regex(/^[\p{L}\d][\p{L}\d._-]*$/u, 'a name has letters, digits, ".", "_" and "-"'));
const task = v.pipe(v.string(), v.nonEmpty('it is empty'));

const fieldBase = {
  name: task,
  task,
  step: name,
  /** Which of the step's queries, from 1. */
  query: v.optional(whole(1), 1),
};

const reportField = v.variant('kind', [
  v.strictObject({ ...fieldBase, kind: v.literal('count'), op: v.optional(v.picklist(['+I', '-U', '+U', '-D'])) }),
  v.strictObject({
    ...fieldBase,
    kind: v.literal('cell'),
    column: v.string(),
    where: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
  }),
]);

const step = v.strictObject({ name, task, points: whole(0), report: v.optional(some(reportField)) });

const drawnColumn = v.variant('kind', [
  v.strictObject({ kind: v.literal('id'), prefix: v.optional(v.string(), ''), digits: v.optional(whole(1, 20), 1) }),
  v.strictObject({ kind: v.literal('integer'), range: span(whole(-2e9, 2e9)), step: v.optional(whole(1), 1) }),
  v.strictObject({ kind: v.literal('choice'), values: some(v.string()) }),
  v.strictObject({
    kind: v.literal('pair'),
    values: v.pipe(v.record(v.string(), some(v.string())), v.minEntries(1, 'it is empty')),
  }),
  v.strictObject({ kind: v.literal('state') }),
  v.strictObject({ kind: v.literal('time') }),
]);

const drawnFile = v.strictObject({
  entities: whole(1, 100_000),
  start: v.pipe(
    v.string(),
    v.check((text) => parseTimestamp(text, 0) !== undefined, 'write it as 2026-03-01 09:00:00'),
  ),
  secondsApart: span(whole(1)),
  lifecycle: v.optional(
    v.strictObject({
      paths: some(v.strictObject({ weight: whole(1, 1000), states: some(v.string()) })),
      secondsApart: span(whole(1)),
    }),
  ),
  resendChance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
  columns: some(drawnColumn),
});

const schema = v.strictObject({
  version: v.literal(FORMAT_VERSION),
  title: task,
  steps: some(step),
  limits: v.optional(
    v.strictObject({
      rows: v.optional(whole(1, 1e9), 1_000_000),
      seconds: v.optional(whole(1, 3600), 5),
      megabytes: v.optional(whole(64, 65_536), 512),
    }),
    {},
  ),
  generate: v.optional(v.strictObject({ files: v.record(name, drawnFile), redrawIf: v.optional(v.array(task), []) })),
});

export type Manifest = v.InferOutput<typeof schema>;
export type Step = v.InferOutput<typeof step>;
export type ReportField = v.InferOutput<typeof reportField>;
export type DrawnFile = v.InferOutput<typeof drawnFile>;
export type DrawnColumn = v.InferOutput<typeof drawnColumn>;

/** Throws a LabError. */
export function readManifest(text: string): Manifest {
  const manifest = readDocument(MANIFEST_FILE, text, schema);
  const refuse = (problem: string): never => {
    throw new LabError(`${MANIFEST_FILE}: ${problem}`);
  };
  const taken = new Set(['ddl']);
  for (const { name, report = [] } of manifest.steps) {
    if (taken.has(name.toLowerCase())) refuse(`the step name "${name}" is taken`);
    taken.add(name.toLowerCase());
    if (new Set(report.map((field) => field.name)).size < report.length) refuse(`"${name}" names a field twice`);
    const stray = report.find((field) => !sqlSteps(manifest).some((other) => other.name === field.step));
    if (stray) refuse(`the field "${stray.name}" reads "${stray.step}", which is no SQL step`);
  }
  if (sqlSteps(manifest).length === 0) refuse('there is no SQL step');
  return manifest;
}

export function sqlSteps({ steps }: Manifest): Step[] {
  return steps.filter((each) => !each.report);
}

/** The file in which a student answers the step. */
export function answerFile({ name, report }: Step): string {
  return `${name}.${report ? 'json' : 'sql'}`;
}

export function outputFile({ name }: Step): string {
  return `${name}.out`;
}
