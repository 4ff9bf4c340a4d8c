// What a student starts from.
import { writeDocument } from './documents.js';
import { DATA_FOLDER, DDL_FILE, type Folder, type Lab, labFile, under } from './lab.js';
import { answerFile, outputFile, type Step, sqlSteps } from './manifest.js';
import { exportedFiles } from './reference.js';

/** Where a workspace keeps the exported lab that its CI checks against. */
export const WORKSPACE_LAB = '.lab';

const LINE_WIDTH = 96;

const WORKFLOW = `name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check the SQL
        env:
          # A repository or organization variable: the URL of flinklet's tarball or Git repository.
          FLINKLET: \${{ vars.FLINKLET_PACKAGE }}
        run: |
          npx --yes --package "\${FLINKLET:?set the variable FLINKLET_PACKAGE}" \\
            flinklet check . --lab ${WORKSPACE_LAB} --format github
`;

export interface Workspace {
  /** The student's to change. */
  readonly starters: Folder;
  /** These only make sense together. */
  readonly given: Folder;
}

/** Throws a LabError. */
export async function workspaceFor(lab: Lab): Promise<Workspace> {
  return {
    starters: {
      'README.md': readme(lab),
      [DDL_FILE]: labFile(lab, DDL_FILE).text,
      ...Object.fromEntries(lab.manifest.steps.map((step) => [answerFile(step), starterFor(step)])),
      '.github/workflows/check.yml': WORKFLOW,
    },
    given: { ...under(DATA_FOLDER, lab.data), ...under(WORKSPACE_LAB, await exportedFiles(lab)) },
  };
}

function runCommand(step: Step): string {
  return `flinklet -i ${DDL_FILE} -f ${answerFile(step)} --data ${DATA_FOLDER} > ${outputFile(step)}`;
}

/** A script that holds only its task, or a report with no values. */
export function starterFor(step: Step): string {
  if (step.report) return writeDocument(Object.fromEntries(step.report.map(({ name }) => [name, null])));
  const lines = [
    ...step.task.split(/\r\n?|\n/).flatMap(wrapped),
    '',
    'Run it and save the output:',
    `  ${runCommand(step)}`,
  ];
  return `${lines.map((line) => `-- ${line}`.trimEnd()).join('\n')}\n\n`;
}

function wrapped(paragraph: string): string[] {
  const lines = [''];
  for (const word of paragraph.split(' ')) {
    const line = lines[lines.length - 1];
    if (line && line.length + word.length >= LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = line ? `${line} ${word}` : word;
  }
  return lines;
}

function readme({ manifest }: Lab): string {
  const steps = manifest.steps.map((step, i) => {
    const fields = step.report?.map(({ name, task }) => `   - \`${name}\`: ${task}\n`) ?? [];
    return `${i + 1}. **\`${answerFile(step)}\`** (points: ${step.points}). ${step.task}\n${fields.join('')}`;
  });
  return `# ${manifest.title}

\`${DDL_FILE}\` defines the tables over the files in \`${DATA_FOLDER}/\`. Write each step's script, save what it prints beside it, and
check your work:

\`\`\`sh
${runCommand(sqlSteps(manifest)[0])}
flinklet check . --lab ${WORKSPACE_LAB}
\`\`\`

In Windows PowerShell, write \`| Out-File -Encoding utf8\` in place of \`>\`.

## Steps

${steps.join('')}`;
}
