// The texts that a user edits, kept in localStorage.
import type { SourceFile } from '../../../grammar/source.js';

/** A new format takes a new number, and must read what the older ones stored. */
const PREFIX = 'flinklet-playground/1';

export interface Draft extends SourceFile {
  text: string;
  /** What Reset goes back to. */
  readonly original: string;
  readonly isFixed?: boolean;
}

/** Each draft has its own key, so that two tabs on one page lose nothing to each other. */
export class Drafts {
  private readonly stored = new Map<string, string | null>();
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly pageId: string,
    private readonly onUnsaved: () => void,
  ) {
    addEventListener('storage', ({ key, newValue }) => {
      if (key === null || !this.stored.has(key)) return;
      this.stored.set(key, newValue);
      this.notify();
    });
  }

  /** `listener` hears of each edit, in this tab or another. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  draft(id: string, name: string, original: () => string): Draft {
    const drafts = this;
    return {
      name,
      get original(): string {
        // An editor counts a line break as one character, and places in messages must agree with it.
        return original().replace(/\r\n?/g, '\n');
      },
      get text(): string {
        return drafts.read(`draft/${id}`) ?? this.original;
      },
      set text(text: string) {
        drafts.write(`draft/${id}`, text === this.original ? null : text);
      },
    };
  }

  read(name: string): string | null {
    const key = this.keyOf(name);
    if (!this.stored.has(key)) this.stored.set(key, this.guarded(() => localStorage.getItem(key)) ?? null);
    return this.stored.get(key) ?? null;
  }

  write(name: string, value: string | null): void {
    if (this.read(name) === value) return;
    const key = this.keyOf(name);
    this.stored.set(key, value);
    this.guarded(() => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value)));
    this.notify();
  }

  keyOf(name: string): string {
    return `${PREFIX}/${this.pageId}/${name}`;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** Storage may be turned off or full. The page then works on, and says so. */
  private guarded<Value>(use: () => Value): Value | undefined {
    try {
      return use();
    } catch {
      this.onUnsaved();
      return undefined;
    }
  }
}
