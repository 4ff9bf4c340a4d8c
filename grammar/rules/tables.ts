import type { IToken } from 'chevrotain';
import type {
  Alias,
  DerivedTable,
  Join,
  Name,
  Option,
  TableArgument,
  TableExpression,
  TableFunction,
  TableReference,
} from '../syntax/index.js';
import { Identifier, NumberLiteral, StringLiteral } from '../tokens.js';
import type { Rule } from './base.js';
import { ExpressionGrammar } from './expressions.js';

const JOIN_TYPES = { INNER: 'inner', LEFT: 'left', RIGHT: 'right', FULL: 'full', CROSS: 'cross' } as const;

export interface Hint {
  readonly name: Name;
  readonly options: readonly Option[];
}

/** What follows FROM. */
export abstract class TableGrammar extends ExpressionGrammar {
  protected readonly tables: Rule<TableExpression> = this.define('tables', () => {
    const first = this.LA(1);
    let left = this.rule(this.table);
    this.MANY({
      GATE: () => this.sees(',', 'JOIN', 'NATURAL') || this.peek() in JOIN_TYPES,
      DEF: () => {
        left = this.rule(this.join, first, left);
      },
    });
    return left;
  });

  private readonly join: Rule<Join, [IToken, TableExpression]> = this.define(
    'join',
    (first: IToken, left: TableExpression) => {
      const rest = this.OR<Omit<Join, 'kind' | 'left' | 'range'>>([
        this.on(',', () => ({ type: 'cross', natural: false, right: this.rule(this.table) })),
        {
          ALT: () => {
            const natural = this.accept('NATURAL');
            const type = JOIN_TYPES[this.maybeOneOf('INNER', 'LEFT', 'RIGHT', 'FULL', 'CROSS') ?? 'INNER'];
            this.after(
              'OUTER',
              () => undefined,
              () => type !== 'inner' && type !== 'cross',
            );
            this.take('JOIN');
            const right = this.rule(this.table);
            const on = this.after('ON', () => this.rule(this.expression));
            return {
              type,
              natural,
              right,
              on,
              using: this.after(
                'USING',
                () => this.rule(this.names),
                () => !on,
              ),
            };
          },
        },
      ]);
      return { kind: 'join', left, ...rest, range: this.since(first) };
    },
  );

  private readonly table: Rule<TableExpression> = this.define('table', () => {
    const first = this.LA(1);
    const table = this.OR<TableExpression>({
      ERR_MSG: 'a table',
      DEF: [
        this.when(
          () => this.seesSubquery(),
          () => this.rule(this.derivedTable),
        ),
        this.on('(', () => {
          const joined = this.nested(() => this.rule(this.tables));
          this.expect(() => joined.kind === 'join', 'JOIN');
          return this.closed(joined);
        }),
        this.on('TABLE', () => ({
          ...this.parenthesized(() => this.rule(this.tableFunction)),
          range: this.since(first),
        })),
        this.when(
          () => this.peek(2) === '(',
          () => this.rule(this.tableFunction),
        ),
        { ALT: () => this.rule(this.tableReference) },
      ],
    });
    const alias = this.OPTION({ GATE: () => table.kind !== 'join', DEF: () => this.rule(this.tableAlias) });
    return alias ? { ...table, alias } : table;
  });

  private readonly derivedTable: Rule<DerivedTable> = this.define('derivedTable', () => {
    const first = this.LA(1);
    return { kind: 'derived', query: this.rule(this.subquery), range: this.since(first) };
  });

  protected readonly tableReference: Rule<TableReference> = this.define('tableReference', () => {
    const path = this.rule(this.path);
    const hints = this.OPTION(() => this.rule(this.hints));
    const asOf = this.after('FOR', () => {
      this.oneOf('SYSTEM_TIME');
      this.take('AS');
      this.oneOf('OF');
      return this.rule(this.expression);
    });
    const options = this.ACTION(() => hints?.find((hint) => hint.name.text.toUpperCase() === 'OPTIONS')?.options);
    return { kind: 'table', path, options, asOf, range: path.range };
  });

  private readonly tableAlias: Rule<Alias> = this.define('tableAlias', () => {
    this.accept('AS');
    return { name: this.rule(this.name), columns: this.OPTION(() => this.rule(this.names)) };
  });

  private readonly tableFunction: Rule<TableFunction> = this.define('tableFunction', () => {
    const first = this.LA(1);
    const name = this.rule(this.name);
    const args = this.parenthesized(() => this.list(this.argument));
    return { kind: 'tableFunction', name, args, range: this.since(first) };
  });

  private readonly argument: Rule<TableFunction['args'][number]> = this.define('argument', () => {
    const name = this.OPTION({
      GATE: () => this.peek(2) === '=>',
      DEF: () => {
        const name = this.rule(this.name);
        this.take('=>');
        return name;
      },
    });
    const first = this.LA(1);
    const partitioned = (table: TableReference | DerivedTable): TableArgument => {
      const partitionBy = this.after('PARTITION', () => this.rule(this.partitionColumns)) ?? [];
      return { kind: 'tableArgument', table, partitionBy, range: this.since(first) };
    };
    const value = this.OR<TableFunction['args'][number]['value']>({
      ERR_MSG: 'an argument',
      DEF: [
        this.on('TABLE', () => partitioned(this.rule(this.tableReference))),
        this.when(
          () => this.seesSubquery(),
          () => partitioned(this.rule(this.derivedTable)),
        ),
        this.on('DESCRIPTOR', () => ({ kind: 'descriptor', columns: this.rule(this.names), range: this.since(first) })),
        { ALT: () => this.rule(this.expression) },
      ],
    });
    return { name, value };
  });

  /** Without parentheses, the list ends where the next argument starts. */
  private readonly partitionColumns: Rule<Name[]> = this.define('partitionColumns', () => {
    this.take('BY');
    return this.OR({
      ERR_MSG: 'a column',
      DEF: [
        { ALT: () => this.rule(this.names) },
        {
          ALT: () => {
            const columns = [this.rule(this.name)];
            this.MANY({
              GATE: () => this.seesType(Identifier, 2) && this.peek(3) === ',',
              DEF: () => {
                this.take(',');
                columns.push(this.rule(this.name));
              },
            });
            return columns;
          },
        },
      ],
    });
  });

  protected readonly hints: Rule<Hint[]> = this.define('hints', () => {
    this.take('/*+');
    const hints = this.list(this.hint);
    this.take('*/');
    return hints;
  });

  private readonly hint: Rule<Hint> = this.define('hint', () => {
    const name = this.rule(this.name);
    return { name, options: this.after('(', () => this.closed(this.OPTION(() => this.list(this.hintOption)))) ?? [] };
  });

  private readonly hintOption: Rule<Option> = this.define('hintOption', () => {
    const first = this.LA(1);
    const key = this.OR([
      this.when(
        () => this.seesType(StringLiteral),
        () => this.rule(this.string),
      ),
      { ALT: () => this.rule(this.name).text },
      { ALT: () => this.token(NumberLiteral).image },
    ]);
    return { key, value: this.after('=', () => this.rule(this.string)) ?? '', range: this.since(first) };
  });
}
