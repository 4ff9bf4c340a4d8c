// SQL counts characters as code points; JavaScript counts an emoji as two.

const SURROGATE = /[\ud800-\udfff]/;

export function characterCount(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length;
}

/** `String.slice`, in characters. */
export function sliceCharacters(text: string, start: number, end?: number): string {
  return SURROGATE.test(text) ? [...text].slice(start, end).join('') : text.slice(start, end);
}

/** Java's trim, which leaves full-width and no-break spaces. */
export function trimBlanks(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start] <= ' ') start++;
  while (end > start && text[end - 1] <= ' ') end--;
  return text.slice(start, end);
}

/** Removes any of the characters from one end or both. */
export function trimCharacters(text: string, characters: string, side: string): string {
  const parts = SURROGATE.test(characters) ? [...text] : text;
  let start = 0;
  let end = parts.length;
  if (side !== 'TRAILING') while (start < end && characters.includes(parts[start])) start++;
  if (side !== 'LEADING') while (end > start && characters.includes(parts[end - 1])) end--;
  return typeof parts === 'string' ? parts.slice(start, end) : parts.slice(start, end).join('');
}
