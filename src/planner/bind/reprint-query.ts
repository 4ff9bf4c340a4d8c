// A view's query as SHOW CREATE VIEW prints it: one clause to a line, with every name qualified.
import type {
  Alias,
  Join,
  Name,
  OrderedQuery,
  Query,
  Select,
  SelectItem,
  TableExpression,
  TableFunction,
} from '../../../grammar/syntax/index.js';
import { backticked } from '../../catalog/table.js';
import { lastPart } from './paths.js';
import { Reprinter } from './reprint.js';

export class QueryReprinter extends Reprinter {
  override query(query: Query): string {
    switch (query.kind) {
      case 'select':
        return this.select(query);
      case 'values':
        return `VALUES ${query.rows.map((row) => `ROW(${this.list(row.cells)})`).join(',\n')}`;
      case 'setOperation': {
        const side = (operand: Query, isLeft: boolean): string =>
          operand.kind === 'select' ||
          (isLeft && operand.kind === 'setOperation' && operand.operator === query.operator)
            ? this.query(operand)
            : `(${this.query(operand)})`;
        return `${side(query.left, true)}\n${query.operator}${query.all ? ' ALL' : ''}\n${side(query.right, false)}`;
      }
      case 'with': {
        const tables = query.tables.map((table) => `${aliasOf(table)} AS (${this.query(table.query)})`);
        return `WITH ${tables.join(', ')} ${this.query(query.body)}`;
      }
      case 'ordered':
        return this.ordered(query);
    }
  }

  private select({ distinct, items, from, where, groupBy, having, windows, qualify }: Select): string {
    const named = windows.map(({ name, specification }) => `${backticked(name.text)} AS ${this.window(specification)}`);
    return lines(
      `SELECT ${distinct ? 'DISTINCT ' : ''}${items.map((item) => this.item(item)).join(', ')}`,
      from && `FROM ${this.from(from)}`,
      where && `WHERE ${this.expression(where)}`,
      groupBy && `GROUP BY ${this.list(groupBy) || '()'}`,
      having && `HAVING ${this.expression(having)}`,
      named.length > 0 && `WINDOW ${named.join(', ')}`,
      qualify && `QUALIFY ${this.expression(qualify)}`,
    );
  }

  private item(item: SelectItem): string {
    if (item.kind === 'star') return this.spellings.get(item.range) ?? '*';
    return `${this.expression(item.expression)}${item.alias ? ` AS ${backticked(item.alias.text)}` : ''}`;
  }

  private ordered({ query, orderBy, offset, fetch }: OrderedQuery): string {
    return lines(
      this.query(query),
      orderBy.length > 0 && this.orderBy(orderBy),
      offset !== undefined && `OFFSET ${offset} ROWS`,
      fetch !== undefined && `FETCH NEXT ${fetch} ROWS ONLY`,
    );
  }

  private from(table: TableExpression): string {
    if (table.kind === 'join') return this.join(table);
    if (table.kind === 'table') {
      const name = lastPart(table.path);
      const period = table.asOf ? ` FOR SYSTEM_TIME AS OF ${this.expression(table.asOf)}` : '';
      return `${this.spellings.get(name.range) ?? backticked(name.text)}${period} AS ${aliasOf(table.alias ?? { name })}`;
    }
    const body = table.kind === 'derived' ? `(${this.query(table.query)})` : this.tableFunction(table);
    return `${body} AS ${table.alias ? aliasOf(table.alias) : this.spellings.get(table.range)}`;
  }

  private join({ type, natural, left, right, on, using, range }: Join): string {
    const between = range.source.text.slice(left.range.end, right.range.start);
    const keyword = /\bJOIN\b/i.test(between) ? `\n${natural ? 'NATURAL ' : ''}${type.toUpperCase()} JOIN ` : ',\n';
    const condition = on ? ` ON ${this.expression(on)}` : using ? ` USING (${nameList(using)})` : '';
    return `${this.from(left)}${keyword}${right.kind === 'join' ? `(${this.join(right)})` : this.from(right)}${condition}`;
  }

  private tableFunction({ name, args }: TableFunction): string {
    const printed = args.map(({ name: parameter, value }) => {
      const prefix = parameter ? `${backticked(parameter.text)} => ` : '';
      if (value.kind === 'descriptor') return `${prefix}DESCRIPTOR(${nameList(value.columns)})`;
      if (value.kind !== 'tableArgument') return `${prefix}${this.expression(value)}`;
      const { table, partitionBy } = value;
      const rows =
        table.kind === 'derived'
          ? this.query(table.query)
          : `SELECT ${this.spellings.get(table.range)}\nFROM ${this.from(table)}`;
      return `${prefix}(${rows})${partitionBy.length > 0 ? ` PARTITION BY ${nameList(partitionBy)}` : ''}`;
    });
    return `TABLE(${name.text.toUpperCase()}(${printed.join(', ')}))`;
  }
}

function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

function nameList(names: readonly Name[]): string {
  return names.map((name) => backticked(name.text)).join(', ');
}

function aliasOf({ name, columns }: Alias): string {
  return `${backticked(name.text)}${columns ? ` (${nameList(columns)})` : ''}`;
}
