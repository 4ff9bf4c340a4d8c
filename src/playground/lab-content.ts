// The part of a page that comes from a lab.
import * as v from 'valibot';
import { FORMAT_VERSION, LabError, readDocument } from '../lab/documents.js';
import { DATA_FOLDER, DDL_FILE, type Lab, labFile, solutionOf, textIn } from '../lab/lab.js';
import { answerFile, sqlSteps } from '../lab/manifest.js';
import { exportedFiles } from '../lab/reference.js';
import type { Comparison, PageContent } from './content.js';

const COMPARISONS_FILE = 'playground.json';

const schema = v.strictObject({
  version: v.literal(FORMAT_VERSION),
  comparisons: v.array(
    v.strictObject({
      title: v.string(),
      text: v.string(),
      steps: v.strictTuple([v.string(), v.string()]),
      follow: v.optional(v.string()),
      row: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
    }),
  ),
});

/** Holds no hidden data and, unless asked, no solution. Throws a LabError. */
export async function labContent(
  lab: Lab,
  withSolutions: boolean,
): Promise<Omit<PageContent, 'id' | 'settings' | 'data' | 'script'>> {
  const exported = Object.entries(await exportedFiles(lab)).filter(([path]) => !path.startsWith(`${DATA_FOLDER}/`));
  return {
    title: lab.manifest.title,
    ddl: labFile(lab, DDL_FILE),
    labFiles: Object.fromEntries(exported.map(([path, content]) => [path, textIn(content)])),
    steps: sqlSteps(lab.manifest).map((step) => ({
      name: step.name,
      file: answerFile(step),
      task: step.task,
      solution: withSolutions ? solutionOf(lab, step).text : undefined,
    })),
    comparisons: comparisonsOf(lab),
  };
}

function comparisonsOf(lab: Lab): Comparison[] {
  if (!Object.hasOwn(lab.files, COMPARISONS_FILE)) return [];
  const { comparisons } = readDocument(COMPARISONS_FILE, labFile(lab, COMPARISONS_FILE).text, schema);
  const names = sqlSteps(lab.manifest).map(({ name }) => name);
  const stray = comparisons.flatMap(({ steps }) => steps).find((name) => !names.includes(name));
  if (stray !== undefined) throw new LabError(`${COMPARISONS_FILE}: "${stray}" is no SQL step of the lab`);
  return comparisons;
}
