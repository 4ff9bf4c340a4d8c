import { button, element, icon, show } from './dom.js';
import type { Pair, Preset, Workspace } from './workspace.js';

export type Destination = Preset | Pair;

/** The row of presets and comparisons. A step that has passed carries a tick. */
export class Navigation {
  readonly root: HTMLElement;
  private readonly buttons = new Map<Destination, HTMLButtonElement>();

  constructor(
    private readonly workspace: Workspace,
    go: (destination: Destination) => void,
  ) {
    const group = (label: string | undefined, destinations: readonly Destination[]): HTMLElement | false => {
      for (const each of destinations)
        this.buttons.set(
          each,
          button('', () => go(each), 'label' in each ? each.label : each.title),
        );
      const buttons = destinations.map((each) => this.buttons.get(each));
      return (
        buttons.length > 0 &&
        element('div', { role: 'group', 'aria-label': label }, label && element('span', 'caption', label), ...buttons)
      );
    };
    const [own, ...steps] = workspace.presets;
    this.root = element(
      'nav',
      { 'aria-label': 'Presets' },
      group(undefined, [own]),
      group('Lab', steps),
      group('Compare', workspace.pairs),
    );
    this.markPassed();
  }

  select(current: Destination): void {
    for (const [destination, control] of this.buttons)
      control.setAttribute('aria-current', String(destination === current));
  }

  markPassed(): void {
    for (const [i, preset] of this.workspace.presets.entries()) {
      const control = this.buttons.get(preset);
      if (!control || !preset.step) continue;
      const mark = this.workspace.hasPassed(preset)
        ? element('span', { class: 'mark passed', role: 'img', 'aria-label': 'Passed:' }, icon('check'))
        : element('span', { class: 'mark', 'aria-hidden': true }, String(i));
      show(control, mark, preset.label);
    }
  }
}
