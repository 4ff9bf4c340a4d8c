import { button, element, icon, show } from './dom.js';

/** One button, so that the keyboard's focus stays on it as Run turns into Stop. */
export class RunButton {
  readonly root: HTMLButtonElement;
  readonly status = element('span', { class: 'status', role: 'status' });
  private isBusy = false;

  constructor(run: () => void, stop: () => void) {
    this.root = button('primary', () => (this.isBusy ? stop() : run()));
    this.setActivity(undefined);
  }

  setActivity(activity: string | undefined): void {
    const isBusy = activity !== undefined;
    this.status.textContent = activity ?? '';
    if (isBusy === this.isBusy && this.root.hasChildNodes()) return;
    this.isBusy = isBusy;
    this.root.title = isBusy ? 'Esc' : 'Ctrl+Enter';
    show(this.root, icon(isBusy ? 'stop' : 'run'), isBusy ? 'Stop' : 'Run');
  }
}
