// GitHub Actions workflow commands: an annotation for each finding.
import { oneLine } from '../../diagnostics/findings.js';
import type { Verdicts } from '../verdicts.js';
import { explanationOf, summaryOf } from './text.js';

function workflowCommand(name: string, properties: Record<string, string | number>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

/** An annotation finds its line by the path from the top of the repository, which is where a workflow runs. */
export function pathIn(folder: string, file: string): string {
  return `${folder.replace(/[\\/]$/, '')}/${file}`.replace(/^(\.\/)+/, '');
}

export function github({ command, submissions }: Verdicts): string {
  const commands = submissions.flatMap((submission) => [
    ...submission.steps.flatMap(({ name, findings }) =>
      findings.map((finding) => {
        const { file, line, column, code, message } = finding;
        const properties = { file: pathIn(submission.folder, file), line, col: column, title: `${name} (${code})` };
        return workflowCommand('error', properties, [message, ...explanationOf(finding)].join('\n'));
      }),
    ),
    workflowCommand(
      'notice',
      { title: `flinklet ${command}` },
      `${oneLine(submission.folder)}: ${summaryOf(submission, command)}`,
    ),
  ]);
  return commands.join('');
}
