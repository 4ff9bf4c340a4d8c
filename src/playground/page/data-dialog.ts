import type { Bytes } from './bytes.js';
import { button, type Child, element, grouped, show, withCode } from './dom.js';
import { firstLines, tableForFile } from './table-for-file.js';
import type { Workspace } from './workspace.js';

const MEGABYTE = 1_000_000;
const LARGEST_FILE = 100 * MEGABYTE;
const HELP =
  'A table reads the file whose name ends its `path`. Files stay in this browser. As in Flink, a CSV file has no header row.';

/** Lists the data files, and takes the user's own: chosen here, or dropped anywhere on the page. */
export class DataDialog {
  readonly root = element('dialog', { 'aria-label': 'Data files' });
  private readonly list = element('div', 'files');
  private readonly status = element('p', { class: 'status', role: 'status' });

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {
    const chooser = element('input', { type: 'file', multiple: true, hidden: true });
    chooser.addEventListener('change', async () => {
      await this.add([...(chooser.files ?? [])]);
      chooser.value = '';
    });
    show(
      this.root,
      element(
        'header',
        '',
        element('h2', '', 'Data files'),
        button('', () => this.root.close(), 'Done'),
      ),
      element('p', '', ...withCode(HELP)),
      this.list,
      this.status,
      element(
        'div',
        'dropzone',
        'Drop a CSV file anywhere on the page, or',
        button('', () => chooser.click(), 'Choose a file'),
        chooser,
      ),
    );
    this.listenForDrops();
  }

  open(status = ''): void {
    const { given, own } = this.workspace.files;
    show(this.list, ...[...new Map([...given, ...own])].map(([name, bytes]) => this.entry(name, bytes)));
    show(this.status, ...withCode(status));
    if (!this.root.open) this.root.showModal();
    // The button that had the focus may just have been replaced.
    if (!this.root.contains(document.activeElement)) this.root.querySelector('button')?.focus();
  }

  /** They listen ahead of the editor, which would take a dropped file as its text. */
  private listenForDrops(): void {
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle('dropping', type === 'dragover');
        if (type === 'drop') this.add([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { capture: true });
    }
  }

  private async add(chosen: readonly File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of chosen) {
      const buffer = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (buffer) await this.workspace.files.put(file.name, new Uint8Array(buffer));
      else
        refusals.push(
          `${file.name} ${file.size > LARGEST_FILE ? `is over ${LARGEST_FILE / MEGABYTE} MB` : 'cannot be read'}.`,
        );
    }
    this.changed(refusals.join(' '));
  }

  private changed(status?: string): void {
    this.open(status);
    this.onChange();
  }

  private entry(name: string, bytes: Bytes): HTMLElement {
    const { given, own } = this.workspace.files;
    const origin = !own.has(name) ? 'came with the page' : given.has(name) ? "yours, in place of the page's" : 'yours';
    const heading = element(
      'header',
      '',
      element('h3', '', name),
      element('small', '', `${grouped(Math.ceil(bytes.length / 1000))} kB, ${origin}`),
    );
    const preview = element('pre', '', firstLines(bytes, 3).join('\n'));
    return element('article', '', heading, preview, own.has(name) && element('div', 'uses', ...this.uses(name, bytes)));
  }

  private uses(name: string, bytes: Bytes): Child[] {
    const { files, ddl } = this.workspace;
    const remove = (): Promise<void> => files.remove(name).then(() => this.changed());
    if (files.given.has(name)) return [button('', remove, "Restore the page's file")];
    const addTable = (): void => {
      const table = tableForFile(name, bytes, (taken) =>
        new RegExp(`(TABLE|VIEW|EXISTS)\\s+\`?${taken}(?![\\p{L}\\d_])`, 'iu').test(ddl.text),
      );
      ddl.text = `${ddl.text.trimEnd()}\n\n${table.sql}`.trimStart();
      this.changed(`Added the table ${table.name} to ${ddl.name}. Give its columns their names and types there.`);
    };
    const replace = (other: string): Promise<void> => files.put(other, bytes).then(remove);
    const others = [...files.given.keys()].filter((other) => !other.includes('/') && !files.own.has(other));
    return [
      button('', addTable, 'Add a table for it'),
      ...others.map((other) => button('', () => replace(other), `Use as ${other}`)),
      button('', remove, 'Remove'),
    ];
  }
}
