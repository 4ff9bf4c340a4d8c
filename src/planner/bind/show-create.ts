import type { CatalogEntry } from '../../catalog/catalog.js';
import { backticked, quotedName, type Table, type TableColumn } from '../../catalog/table.js';
import { serializedTypeName } from '../../sql/type-names.js';
import { quoted } from './reprint.js';

export function createStatementOf(entry: CatalogEntry): string {
  const head = `CREATE ${entry.temporary ? 'TEMPORARY ' : ''}${entry.kind.toUpperCase()} ${quotedName(entry.name)}`;
  const schema = entry.kind === 'table' ? schemaOf(entry) : entry.columns.map((column) => backticked(column.name));
  const comment = entry.comment ? `COMMENT ${quoted(entry.comment)}\n` : '';
  return `${head} ${block(schema)}${comment}${entry.kind === 'table' ? optionsOf(entry) : `AS ${entry.text}\n`}`;
}

function block(lines: readonly string[]): string {
  return `(\n${lines.map((line) => `  ${line}`).join(',\n')}\n)\n`;
}

function schemaOf({ columns, watermark, primaryKey }: Table): string[] {
  const nameAt = (index: number): string => backticked(columns[index].name);
  const lines = columns.map(definitionOf);
  if (watermark) lines.push(`WATERMARK FOR ${nameAt(watermark.column)} AS ${watermark.text}`);
  if (primaryKey) {
    const listed = primaryKey.columns.map(nameAt).join(', ');
    lines.push(`CONSTRAINT ${backticked(primaryKey.name)} PRIMARY KEY (${listed}) NOT ENFORCED`);
  }
  return lines;
}

function definitionOf({ name, type, computed, comment }: TableColumn): string {
  const body = computed ? `AS ${computed.text}` : `${serializedTypeName(type)}${type.nullable ? '' : ' NOT NULL'}`;
  return `${backticked(name)} ${body}${comment ? ` COMMENT ${quoted(comment)}` : ''}`;
}

function optionsOf({ options }: Table): string {
  const sorted = [...options.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
  return sorted.length > 0 ? `WITH ${block(sorted.map(({ key, value }) => `${quoted(key)} = ${quoted(value)}`))}` : '';
}
