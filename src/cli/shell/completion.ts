import { KEYWORDS, RESERVED } from '../../../grammar/index.js';

export interface Relation {
  readonly name: string;
  readonly columns: readonly { readonly name: string }[];
}

/** What may finish the last word of `typed`, and that word, as readline wants them. */
export function completions(typed: string, relations: readonly Relation[]): [string[], string] {
  const [, before, word] = /(\w+\s+|\.|)(`[^`\s]*|[\p{L}\d_$]*)$/u.exec(typed.slice(-300)) ?? ['', '', ''];
  const tables = relations.map(({ name }) => name);
  const mentioned = relations.filter(({ name }) => typed.includes(name));
  const columns = (mentioned.length > 0 ? mentioned : relations).flatMap((relation) =>
    relation.columns.map(({ name }) => name),
  );
  const wantsTable = /^(FROM|JOIN|INTO|TABLE|VIEW|DESCRIBE|DESC)\s/i.test(before);
  const names = wantsTable ? tables : before === '.' ? columns : [...columns, ...tables];
  const spelt = names.map((name) => (word.startsWith('`') || needsBackticks(name) ? `\`${name}\`` : name));
  const keywords = wantsTable || before === '.' || word === '' ? [] : KEYWORDS;
  const cased = keywords.map((keyword) => (word === word.toLowerCase() ? keyword.toLowerCase() : keyword));
  return [[...new Set([...spelt, ...cased])].filter((candidate) => candidate.startsWith(word)).sort(), word];
}

export function needsBackticks(name: string): boolean {
  return RESERVED.has(name.toUpperCase()) || !/^[A-Za-z_]\w*$/.test(name);
}
