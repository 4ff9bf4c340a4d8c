import { type GenericSchema, getDotPath, type InferOutput, safeParse } from 'valibot';

/** The lab itself is at fault, so no submission can be judged. */
export class LabError extends Error {}

export const FORMAT_VERSION = 1;

/** Reads one of a lab's JSON files. */
export function readDocument<Schema extends GenericSchema>(
  name: string,
  text: string,
  schema: Schema,
): InferOutput<Schema> {
  let document: { version?: unknown } | null;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new LabError(`${name} is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof document?.version === 'number' && document.version > FORMAT_VERSION) {
    throw new LabError(
      `${name} is of version ${document.version}, and this flinklet reads version ${FORMAT_VERSION}. Update flinklet.`,
    );
  }
  const result = safeParse(schema, document, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isKey = issue.path?.at(-1)?.origin === 'key' && issue.kind === 'schema';
  const problem = !isKey ? issue.message : issue.expected === 'never' ? 'there is no such field' : 'it is missing';
  throw new LabError(`${name}: ${getDotPath(issue) ?? 'the top level'}: ${problem}`);
}

export function writeDocument(document: object): string {
  return `${JSON.stringify(document, undefined, 2)}\n`;
}
