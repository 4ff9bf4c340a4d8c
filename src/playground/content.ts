// What one page holds, apart from the program.
import type { SourceFile } from '../../grammar/source.js';

export interface PageStep {
  readonly name: string;
  readonly file: string;
  readonly task: string;
  readonly solution?: string;
}

export interface Comparison {
  readonly title: string;
  readonly text: string;
  /** Without them, both sides start as the page's own script. */
  readonly steps?: readonly [string, string];
  readonly follow?: string;
  /** The input row that it opens at. */
  readonly row?: number;
}

export interface PageContent {
  /** Keeps this page's saved edits apart from those of other pages, which share one storage on file://. */
  readonly id: string;
  readonly title: string;
  readonly settings: Readonly<Record<string, string>>;
  readonly ddl: SourceFile;
  /** The script that the page opens with. */
  readonly script: SourceFile;
  /** In base64, by path. A table finds its data by the last name in its `path`. */
  readonly data: Readonly<Record<string, string>>;
  /** The files of a lab exported without its solutions, apart from its data. Empty if the page has no lab. */
  readonly labFiles: Readonly<Record<string, string>>;
  readonly steps: readonly PageStep[];
  readonly comparisons: readonly Comparison[];
}

export const CONTENT_ID = 'flinklet-content';
export const CONTENT_MARK = '<!-- content -->';

/** With every `<` escaped, nothing in the content can end its element or start another. */
export function pageWith(template: string, content: PageContent): string {
  const json = JSON.stringify(content).replaceAll('<', '\\u003c');
  return template.replace(CONTENT_MARK, () => `<script type="application/json" id="${CONTENT_ID}">${json}</script>`);
}
