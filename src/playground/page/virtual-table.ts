import { cellWidth } from '../../client/cells.js';
import { element, show } from './dom.js';

export interface Heading {
  readonly name: string;
  readonly isNumeric?: boolean;
  /** The least that it takes, in characters. It widens to fit the text that is drawn in it. */
  readonly width?: number;
}

export interface TableModel {
  readonly headings: readonly Heading[];
  readonly size: number;
  cellsOf(index: number): readonly (string | Node)[];
  classOf?(index: number): string;
  /** On a click, or on Enter. */
  activate?(index: number): void;
}

const ROW_HEIGHT = 24;
const SPARE_ROWS = 12;
const WIDEST = 40;
const LONGEST_CELL = 2000;

/** A table that draws only the rows in sight, however many it has. */
export class VirtualTable {
  readonly root: HTMLElement;
  private readonly head = element('div', { class: 'row head', role: 'row', 'aria-rowindex': 1 });
  private readonly body = element('div', { class: 'rows', role: 'rowgroup' });
  private model: TableModel = { headings: [], size: 0, cellsOf: () => [] };
  private drawn = new Map<number, HTMLElement>();
  private widths: number[] = [];
  private cursor = 0;

  constructor(private readonly label: string) {
    this.root = element(
      'div',
      { class: 'grid', role: 'table', 'aria-label': label, tabindex: 0 },
      this.head,
      this.body,
    );
    this.root.addEventListener('scroll', () => this.draw(), { passive: true });
    this.root.addEventListener('keydown', (event) => this.onKey(event));
    this.body.addEventListener('click', ({ target }) => {
      const index = Number((target as Element).closest('.row')?.getAttribute('aria-rowindex')) - 2;
      // A drag that selects text is no click.
      if (index >= 0 && getSelection()?.isCollapsed) this.model.activate?.(index);
    });
    new ResizeObserver(() => this.draw()).observe(this.root);
  }

  show(model: TableModel): void {
    const { headings, size } = model;
    this.cursor = Math.min(this.cursor, Math.max(0, size - 1));
    // The same columns keep their widths, so that they stand still as the slider moves.
    if (JSON.stringify(headings) !== JSON.stringify(this.model.headings)) {
      this.widths = headings.map(({ name, width }) => width ?? Math.min(WIDEST, cellWidth(name)));
    }
    this.model = model;
    this.root.setAttribute('aria-rowcount', String(size + 1));
    this.root.setAttribute('role', model.activate ? 'grid' : 'table');
    this.body.style.height = `${size * ROW_HEIGHT}px`;
    show(
      this.head,
      ...headings.map(({ name, isNumeric }) =>
        element('span', { role: 'columnheader', class: isNumeric && 'number' }, name),
      ),
    );
    this.drawn.clear();
    show(this.body);
    this.draw();
  }

  /** Scrolls as little as will show the rows, or the first of them. */
  reveal(first: number, last = first): void {
    const { root } = this;
    const highest = first * ROW_HEIGHT;
    const lowest = (last + 2) * ROW_HEIGHT + 4 - root.clientHeight;
    root.scrollTop = Math.min(highest, Math.max(lowest, root.scrollTop));
    this.draw();
  }

  private draw(): void {
    const { scrollTop, clientHeight } = this.root;
    const from = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const to = Math.min(this.model.size, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    const drawn = new Map<number, HTMLElement>();
    for (const [index, row] of this.drawn) if (index < from || index >= to) row.remove();
    let next: HTMLElement | null = null;
    for (let index = to - 1; index >= from; index--) {
      next = this.drawn.get(index) ?? (this.body.insertBefore(this.rowAt(index), next) as HTMLElement);
      next.classList.toggle('cursor', index === this.cursor && this.model.activate !== undefined);
      drawn.set(index, next);
    }
    this.drawn = drawn;
    const columns = this.widths.map((width) => `calc(${width}ch + var(--cell-gap))`).join(' ');
    this.root.style.setProperty('--columns', columns);
  }

  private rowAt(index: number): HTMLElement {
    const { model } = this;
    const cells = model.cellsOf(index).map((whole, i) => {
      const cell = typeof whole === 'string' ? whole.slice(0, LONGEST_CELL) : whole;
      const width = typeof cell === 'string' ? cellWidth(cell) : 0;
      this.widths[i] = Math.max(this.widths[i], Math.min(WIDEST, width));
      const title = width > WIDEST && String(cell);
      return element(
        'span',
        { role: model.activate ? 'gridcell' : 'cell', class: model.headings[i].isNumeric && 'number', title },
        cell,
      );
    });
    const attributes = { role: 'row', id: `${this.label}-${index}`.replaceAll(' ', '-'), 'aria-rowindex': index + 2 };
    const row = element('div', { ...attributes, class: `row ${model.classOf?.(index) ?? ''}` }, ...cells);
    row.style.top = `${index * ROW_HEIGHT}px`;
    return row;
  }

  private onKey(event: KeyboardEvent): void {
    const { size, activate } = this.model;
    if (!activate || size === 0 || event.ctrlKey || event.metaKey) return;
    const page = Math.floor(this.root.clientHeight / ROW_HEIGHT) - 2;
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -size,
      End: size,
    };
    if (event.key === 'Enter') activate(this.cursor);
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    this.cursor = Math.max(0, Math.min(size - 1, this.cursor + moves[event.key]));
    this.reveal(this.cursor);
    this.root.setAttribute('aria-activedescendant', this.drawn.get(this.cursor)?.id ?? '');
  }
}
