// JSON.parse rounds numbers and reorders numeric keys. Where that matters, a value's own text is taken from the line.
import { shortestDecimal } from '../value-text.js';

function tokensOf(json: string): string[] {
  return json.match(/"[^"\\]*(?:\\.[^"\\]*)*"|[^\s"[\]{}:,]+|\S/g) ?? [];
}

/** The text of an array's elements, or of an object's keys and values in turn. The JSON is known to be valid. */
export function partsOf(json: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let part = '';
  for (const token of tokensOf(json).slice(1, -1)) {
    if (depth === 0 && (token === ',' || token === ':')) {
      parts.push(part);
      part = '';
      continue;
    }
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    part += token;
  }
  return part ? [...parts, part] : parts;
}

export function fieldsOf(object: string): Map<string, string> {
  const parts = partsOf(object);
  const fields = new Map<string, string>();
  for (let i = 0; i < parts.length; i += 2) fields.set(JSON.parse(parts[i]), parts[i + 1]);
  return fields;
}

/** An object or an array as Flink puts it in a STRING. */
export function compact(json: string): string {
  const rewritten = (token: string): string =>
    token[0] === '"' ? JSON.stringify(JSON.parse(token)) : /^-?\d+[.e]/i.test(token) ? shortestDecimal(token) : token;
  return tokensOf(json).map(rewritten).join('');
}
