import { button, element, show } from './dom.js';

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs, which the arrow keys move through. */
export class Tabs<Id> {
  readonly root: HTMLElement;
  private buttons = new Map<Id, HTMLButtonElement>();

  constructor(
    label: string,
    private readonly onSelect: (id: Id) => void,
  ) {
    this.root = element('div', { class: 'tabs', role: 'tablist', 'aria-label': label });
    this.root.addEventListener('keydown', ({ key, target }) => {
      if (!Object.hasOwn(MOVES, key)) return;
      const all = [...this.buttons.values()];
      const next = all.at((all.indexOf(target as HTMLButtonElement) + MOVES[key]) % all.length);
      next?.focus();
      next?.click();
    });
  }

  offer(tabs: readonly (readonly [Id, string])[]): void {
    this.buttons = new Map(tabs.map(([id, label]) => [id, button({ role: 'tab' }, () => this.select(id), label)]));
    show(this.root, ...this.buttons.values());
  }

  select(selected: Id): void {
    for (const [id, tab] of this.buttons) {
      tab.setAttribute('aria-selected', String(id === selected));
      tab.tabIndex = id === selected ? 0 : -1;
    }
    this.onSelect(selected);
  }
}
