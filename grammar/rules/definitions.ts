import type { IToken } from 'chevrotain';
import type {
  ColumnDefinition,
  CreateTable,
  CreateView,
  Drop,
  LikeClause,
  Name,
  PrimaryKey,
  TypeName,
  Watermark,
} from '../syntax/index.js';
import type { Rule } from './base.js';
import { A_TYPE } from './expectations.js';
import { QueryGrammar } from './queries.js';

/** Filled in as the elements of a CREATE TABLE are read. */
interface Schema {
  readonly columns: ColumnDefinition[];
  readonly watermarks: Watermark[];
  readonly primaryKeys: PrimaryKey[];
}

type Heading = 'kind' | 'path' | 'temporary' | 'ifNotExists' | 'range';

/** CREATE and DROP. */
export abstract class DefinitionGrammar extends QueryGrammar {
  protected readonly create: Rule<CreateTable | CreateView> = this.define('create', () => {
    const first = this.LA(1);
    this.take('CREATE');
    // Flink reads OR REPLACE before VIEW, and then takes no notice of it.
    this.after(
      'OR',
      () => this.oneOf('REPLACE'),
      () => this.peek(3) === 'VIEW' || this.peek(4) === 'VIEW',
    );
    const temporary = this.accept('TEMPORARY');
    const isTable = this.oneOf('TABLE', 'VIEW') === 'TABLE';
    const ifNotExists = this.accept('IF', 'NOT', 'EXISTS');
    const heading = { path: this.rule(this.path), temporary, ifNotExists };
    return this.OR<CreateTable | CreateView>({
      ERR_MSG: 'AS',
      DEF: [
        this.when(
          () => !isTable,
          () => ({ kind: 'createView', ...heading, ...this.rule(this.viewBody), range: this.since(first) }),
        ),
        this.when(
          () => isTable,
          () => ({ kind: 'createTable', ...heading, ...this.rule(this.tableBody), range: this.since(first) }),
        ),
      ],
    });
  });

  private comment(): string | undefined {
    return this.after('COMMENT', () => this.rule(this.string));
  }

  private readonly viewBody: Rule<Omit<CreateView, Heading>> = this.define('viewBody', () => {
    const columns = this.OPTION(() => this.rule(this.names));
    const comment = this.comment();
    this.take('AS');
    return { columns, comment, query: this.rule(this.query) };
  });

  private readonly tableBody: Rule<Omit<CreateTable, Heading>> = this.define('tableBody', () => {
    const schema: Schema = { columns: [], watermarks: [], primaryKeys: [] };
    this.after('(', () => this.closed(this.separated(',', () => this.rule(this.tableElement, schema))));
    const comment = this.comment();
    const options = this.after('WITH', () =>
      this.parenthesized(() => this.OPTION(() => this.list(this.keyValue)) ?? this.noOptions()),
    );
    const like = this.OPTION1(() => this.rule(this.like));
    const query = this.after(
      'AS',
      () => this.rule(this.query),
      () => !like,
    );
    return { ...schema, comment, options: options ?? [], like, query };
  });

  private noOptions(): [] {
    this.expect(() => this.sees(')'), 'a string in single quotes');
    return [];
  }

  private readonly tableElement: Rule<void, [Schema]> = this.define('tableElement', (schema: Schema) => {
    const first = this.LA(1);
    this.OR<unknown>({
      ERR_MSG: 'a column',
      DEF: [
        this.on('WATERMARK', () => {
          this.take('FOR');
          const column = this.rule(this.name);
          this.take('AS');
          const expression = this.rule(this.expression);
          this.ACTION(() => schema.watermarks.push({ column, expression, range: this.since(first) }));
        }),
        { ALT: () => this.rule(this.primaryKey, schema, undefined) },
        { ALT: () => this.rule(this.column, schema) },
      ],
    });
  });

  private readonly column: Rule<void, [Schema]> = this.define('column', (schema: Schema) => {
    const first = this.LA(1);
    const name = this.rule(this.name);
    const column = this.OR<ColumnDefinition>({
      ERR_MSG: A_TYPE,
      DEF: [
        this.on('AS', () => ({
          kind: 'computed',
          expression: this.rule(this.expression),
          ...this.columnEnd(first, name),
        })),
        {
          ALT: () => {
            const type = this.rule(this.columnType);
            this.OPTION(() => this.rule(this.primaryKey, schema, name));
            return { kind: 'physical', type, ...this.columnEnd(first, name) };
          },
        },
      ],
    });
    this.ACTION(() => schema.columns.push(column));
  });

  /** A CAST cannot say NULL or NOT NULL. */
  private readonly columnType: Rule<TypeName> = this.define('columnType', () => {
    const type = this.rule(this.typeName);
    const notNull = this.accept('NOT', 'NULL');
    this.after(
      'NULL',
      () => undefined,
      () => !notNull,
    );
    return { ...type, notNull };
  });

  private columnEnd(first: IToken, name: Name): Pick<ColumnDefinition, 'name' | 'comment' | 'range'> {
    return { name, comment: this.comment(), range: this.since(first) };
  }

  /** On the table it lists its columns; on a column it does not. */
  private readonly primaryKey: Rule<void, [Schema, Name | undefined]> = this.define(
    'primaryKey',
    (schema: Schema, column: Name | undefined) => {
      const first = this.LA(1);
      const name = this.after('CONSTRAINT', () => this.rule(this.name));
      this.take('PRIMARY', 'KEY');
      const columns = column ? [column] : this.rule(this.names);
      const notEnforced = this.accept('NOT', 'ENFORCED');
      this.after(
        'ENFORCED',
        () => undefined,
        () => !notEnforced,
      );
      this.ACTION(() => schema.primaryKeys.push({ name, columns, notEnforced, range: this.since(first) }));
    },
  );

  private readonly like: Rule<LikeClause> = this.define('like', () => {
    const first = this.LA(1);
    this.take('LIKE');
    const table = this.rule(this.path);
    const options: LikeClause['options'][number][] = [];
    this.after('(', () => {
      this.MANY(() => {
        const start = this.LA(1);
        const strategy = this.oneOf('INCLUDING', 'EXCLUDING', 'OVERWRITING');
        const feature = this.oneOf(
          'ALL',
          'CONSTRAINTS',
          'DISTRIBUTION',
          'GENERATED',
          'METADATA',
          'OPTIONS',
          'PARTITIONS',
          'WATERMARKS',
        );
        options.push({ strategy, feature, range: this.since(start) });
      });
      this.take(')');
    });
    return { table, options, range: this.since(first) };
  });

  protected readonly drop: Rule<Drop> = this.define('drop', () => {
    const first = this.LA(1);
    this.take('DROP');
    const temporary = this.accept('TEMPORARY');
    const object = this.oneOf('TABLE', 'VIEW') === 'TABLE' ? 'table' : 'view';
    const ifExists = this.accept('IF', 'EXISTS');
    return { kind: 'drop', object, temporary, ifExists, path: this.rule(this.path), range: this.since(first) };
  });
}
