import { debounced, element } from './dom.js';

/** Where the user names a value, as with `trace --key`. */
export class FollowField {
  private readonly input = element('input', {
    type: 'search',
    placeholder: 'a key or value',
    spellcheck: 'false',
  });
  readonly root = element('label', 'follow', 'Follow', this.input);

  constructor(onChange: () => void) {
    this.input.addEventListener('input', debounced(200, onChange));
  }

  get value(): string {
    return this.input.value.trim();
  }

  set value(value: string) {
    this.input.value = value;
  }
}
