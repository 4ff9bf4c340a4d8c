// expected.json: what a lab without its solutions keeps of them.
import * as v from 'valibot';
import { factFindings } from '../diagnostics/findings-shapes.js';
import { FORMAT_VERSION, LabError, readDocument } from './documents.js';
import { EXPECTED_FILE, type Folder, type Lab, labFile, oncePerLab, withPlainLineEnds } from './lab.js';
import type { Step } from './manifest.js';
import { digestOf, type Result, sealed } from './results.js';
import { type FactName, type OperatorShape, STATEMENT_KINDS, type StatementShape } from './shape/shape.js';
import { OPERATOR_KINDS } from './shape/wording.js';

export interface Expectation {
  readonly shape: StatementShape;
  /** An EXPLAIN has none. */
  readonly result?: Result;
}

const trait = { essence: v.string(), text: v.string() };

const operator: v.GenericSchema<OperatorShape> = v.object({
  kind: v.picklist(OPERATOR_KINDS),
  facts: v.array(
    v.object({ ...trait, name: v.picklist(Object.keys(factFindings) as FactName[]), subject: v.optional(v.string()) }),
  ),
  filters: v.array(v.object({ ...trait, reads: v.array(v.string()) })),
  inputs: v.array(v.lazy(() => operator)),
});

const expectation = v.object({
  shape: v.object({
    kind: v.picklist(STATEMENT_KINDS),
    mode: v.picklist(['streaming', 'batch']),
    root: operator,
    columns: v.array(v.object({ ...trait, name: v.string() })),
    changelogMode: v.string(),
  }),
  result: v.optional(
    v.object({ rows: v.array(v.string()), opCounts: v.optional(v.string()), isSealed: v.literal(true) }),
  ),
});

const schema = v.object({
  version: v.literal(FORMAT_VERSION),
  data: v.string(),
  steps: v.record(v.string(), v.pipe(v.array(expectation), v.minLength(1))),
});

function digestOfData(data: Folder): string {
  const files = Object.keys(data)
    .sort()
    .map((path) => [path, withPlainLineEnds(data[path])]);
  return digestOf(JSON.stringify(files));
}

/** The schema lets through only what it names, which leaves out the places, and so the solution's text. */
export function writeExpectations(data: Folder, steps: ReadonlyMap<string, readonly Expectation[]>): string {
  const entries = [...steps].map(([name, statements]) => [
    name,
    statements.map(({ shape, result }) => ({ shape, result: result && sealed(result) })),
  ]);
  const document = { version: FORMAT_VERSION, data: digestOfData(data), steps: Object.fromEntries(entries) };
  return `${JSON.stringify(v.parse(schema, document))}\n`;
}

const documents = oncePerLab<v.InferOutput<typeof schema>>();

export function exportedExpectations(lab: Lab, step: Step): readonly Expectation[] {
  const { steps } = documents(lab, EXPECTED_FILE, () => {
    const document = readDocument(EXPECTED_FILE, labFile(lab, EXPECTED_FILE).text, schema);
    if (document.data === digestOfData(lab.data)) return document;
    throw new LabError(
      'this lab was exported for other data, and has no solutions to run on this. Export it again with --data.',
    );
  });
  if (!Object.hasOwn(steps, step.name))
    throw new LabError(`${EXPECTED_FILE} has no step "${step.name}". Export the lab again.`);
  return steps[step.name];
}
