// The page makes every node through these, and a string always becomes text, never markup.

export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, String(value));
  }
  show(made, ...children);
  return made;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(
    document.createElement(tag),
    typeof attributes === 'string' ? { class: attributes || undefined } : attributes,
    children,
  );
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Replaces all that `parent` holds. */
export function show(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(attributes: Attributes | string, act: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', attributes, ...children);
  made.type = 'button';
  made.addEventListener('click', act);
  return made;
}

const ICONS = {
  run: 'M4.5 2.8v10.4L13 8z',
  stop: 'M4 4h8v8H4z',
  check: 'M3 8.5l3.2 3.2L13 4.5',
  save: 'M8 2.5v8M4.5 7.2L8 10.7l3.5-3.5M3 13.5h10',
  first: 'M4 3.5v9M12 3.5L7.5 8l4.5 4.5',
  back: 'M10 3.5L5.5 8l4.5 4.5',
  forward: 'M6 3.5L10.5 8 6 12.5',
  last: 'M12 3.5v9M4 3.5L8.5 8 4 12.5',
  theme: 'M8 2a6 6 0 100 12A6 6 0 008 2zv12M9.5 3v10M11 3.5v9M12.5 5v6',
  data: 'M2.5 3h11v10h-11zM2.5 6.5h11M6.5 6.5V13',
  logo: 'M3 4h10M3 8h6.5M3 12h3',
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return svg(
    'svg',
    { class: `icon icon-${name}`, viewBox: '0 0 16 16', 'aria-hidden': true },
    svg('path', { d: ICONS[name] }),
  );
}

/** A titled box. */
export function panel(title: string, aside: Child, ...body: Child[]): HTMLElement {
  return element('section', 'panel', element('header', '', element('h2', '', title), aside), ...body);
}

export function emptyState(title: string, text: string): HTMLElement {
  return element('div', 'empty', element('strong', '', title), element('p', '', text));
}

/** Text in which backticks mark code, as in a lab's tasks. */
export function withCode(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 === 1 ? element('code', '', part) : part));
}

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

export function rowCount(count: number, what = 'row'): string {
  return `${grouped(count)} ${what}${count === 1 ? '' : 's'}`;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function debounced(milliseconds: number, act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}
