import type { IToken } from 'chevrotain';
import type { Expression, Name, Query, Select, SelectItem, SetOperation, Values, With } from '../syntax/index.js';
import { Identifier, StringLiteral } from '../tokens.js';
import type { Rule } from './base.js';
import { A_QUERY } from './expectations.js';
import { TableGrammar } from './tables.js';

const QUERY_STARTS = ['SELECT', 'WITH', 'VALUES', 'TABLE'];
const QUERY_CONTINUATIONS = [')', 'UNION', 'INTERSECT', 'EXCEPT', 'ORDER', 'LIMIT', 'OFFSET', 'FETCH'];

export abstract class QueryGrammar extends TableGrammar {
  /** The names of the hints that follow SELECT. They steer the optimizer and change no result. */
  protected queryHints: Name[] = [];

  /** In `((SELECT ...) UNION ...)` the outer parenthesis opens a query; in `((SELECT ...) + 1)` it does not. */
  protected seesSubquery(): boolean {
    let opened = 0;
    while (this.peek(opened + 1) === '(') opened++;
    const start = this.peek(opened + 1);
    if (opened === 0 || !QUERY_STARTS.includes(start) || (start === 'TABLE' && this.peek(opened + 2) === '('))
      return false;
    for (let at = opened + 1, depth = opened; opened > 1 && at <= this.input.length; at++) {
      if (this.peek(at) === '(') depth++;
      if (this.peek(at) !== ')' || --depth >= opened) continue;
      if (!QUERY_CONTINUATIONS.includes(this.peek(at + 1))) return false;
      opened = depth;
    }
    return true;
  }

  protected readonly subquery: Rule<Query> = this.define('subquery', () =>
    this.parenthesized(() => this.rule(this.query)),
  );

  protected readonly query: Rule<Query> = this.define('query', () =>
    this.nested(() => {
      const first = this.LA(1);
      const tables = this.after('WITH', () => this.list(this.commonTable));
      const body = this.rule(this.ordering, this.rule(this.union));
      return tables ? { kind: 'with', tables, body, range: this.since(first) } : body;
    }),
  );

  private readonly commonTable: Rule<With['tables'][number]> = this.define('commonTable', () => {
    const name = this.rule(this.name);
    const columns = this.OPTION(() => this.rule(this.names));
    this.take('AS');
    return { name, columns, query: this.rule(this.subquery) };
  });

  private readonly ordering: Rule<Query, [Query]> = this.define('ordering', (query: Query) => {
    const first = this.LA(1);
    const orderBy = this.orderBy();
    const limit = this.after('LIMIT', () =>
      this.OR({
        ERR_MSG: 'a whole number',
        DEF: [this.on('ALL', () => undefined), { ALT: () => this.rule(this.wholeNumber) }],
      }),
    );
    if (limit !== undefined && this.sees(',')) this.refuse('limitWithComma', this.rangeOf(this.LA(1)));
    const offset = this.after('OFFSET', () => {
      const count = this.rule(this.wholeNumber);
      this.maybeOneOf('ROW', 'ROWS');
      if (this.sees('LIMIT')) this.refuse('offsetBeforeLimit', this.rangeOf(this.LA(1)));
      return count;
    });
    const fetch =
      this.after(
        'FETCH',
        () => this.rule(this.fetchCount),
        () => limit === undefined,
      ) ?? limit;
    if (!orderBy && offset === undefined && fetch === undefined) return query;
    return { kind: 'ordered', query, orderBy: orderBy ?? [], offset, fetch, range: this.since(first) };
  });

  private readonly fetchCount: Rule<number> = this.define('fetchCount', () => {
    this.oneOf('FIRST', 'NEXT');
    const count = this.rule(this.wholeNumber);
    this.oneOf('ROW', 'ROWS');
    this.oneOf('ONLY');
    return count;
  });

  private readonly union: Rule<Query> = this.define('union', () => this.chain(this.intersection, 'UNION', 'EXCEPT'));

  private readonly intersection: Rule<Query> = this.define('intersection', () =>
    this.chain(this.simpleQuery, 'INTERSECT'),
  );

  private chain(operand: Rule<Query>, ...operators: SetOperation['operator'][]): Query {
    const first = this.LA(1);
    let left = this.rule(operand);
    this.MANY({
      GATE: () => this.sees(...operators),
      DEF: () => {
        const operator = this.oneOf(...operators);
        const all = this.maybeOneOf('ALL', 'DISTINCT') === 'ALL';
        left = { kind: 'setOperation', operator, all, left, right: this.rule(operand), range: this.since(first) };
      },
    });
    if (this.sees('MINUS')) this.refuse('minusOperator', this.rangeOf(this.LA(1)));
    return left;
  }

  private readonly simpleQuery: Rule<Query> = this.define('simpleQuery', () => {
    const first = this.LA(1);
    return this.OR<Query>({
      ERR_MSG: A_QUERY,
      DEF: [
        { ALT: () => this.rule(this.select) },
        { ALT: () => this.rule(this.subquery) },
        this.on('VALUES', () => this.values(first)),
        this.on('VALUE', () => this.values(first)),
        this.on('TABLE', () => {
          const from = this.rule(this.tableReference);
          const range = this.since(first);
          return { kind: 'select', distinct: false, items: [{ kind: 'star', range }], from, windows: [], range };
        }),
      ],
    });
  });

  private values(first: IToken): Values {
    return { kind: 'values', rows: this.list(this.valuesRow), range: this.since(first) };
  }

  private readonly valuesRow: Rule<Values['rows'][number]> = this.define('valuesRow', () => {
    const first = this.LA(1);
    return { cells: this.membersOf(this.rule(this.expression)), range: this.since(first) };
  });

  private readonly select: Rule<Select> = this.define('select', () => {
    const first = this.LA(1);
    const condition = (keyword: string): Select['where'] => this.after(keyword, () => this.rule(this.expression));
    this.take('SELECT');
    const hints = this.OPTION(() => this.rule(this.hints));
    this.ACTION(() => {
      for (const hint of hints ?? []) this.queryHints.push(hint.name);
    });
    const distinct = this.maybeOneOf('DISTINCT', 'ALL') === 'DISTINCT';
    const items = this.list(this.selectItem);
    const clauses = this.after('FROM', () => ({
      from: this.rule(this.tables),
      where: condition('WHERE'),
      groupBy: this.after('GROUP', () => this.rule(this.groupKeys)),
      having: condition('HAVING'),
      windows: this.after('WINDOW', () => this.list(this.namedWindow)) ?? [],
      qualify: condition('QUALIFY'),
    }));
    return { kind: 'select', distinct, items, windows: [], ...clauses, range: this.since(first) };
  });

  private readonly groupKeys: Rule<Select['groupBy']> = this.define('groupKeys', () => {
    this.take('BY');
    this.maybeOneOf('ALL', 'DISTINCT');
    return this.list(this.groupKey).flat();
  });

  private readonly groupKey: Rule<readonly Expression[]> = this.define('groupKey', () =>
    this.OR<readonly Expression[]>({
      ERR_MSG: 'an expression',
      DEF: [
        this.when(
          () => this.peek(2) === ')' && this.sees('('),
          () => this.parenthesized(() => []),
        ),
        { ALT: () => this.membersOf(this.rule(this.expression)) },
      ],
    }),
  );

  private readonly namedWindow: Rule<Select['windows'][number]> = this.define('namedWindow', () => {
    const name = this.rule(this.name);
    this.take('AS');
    return { name, specification: this.rule(this.windowSpecification) };
  });

  private seesQualifiedStar(): boolean {
    let at = 1;
    while (this.seesType(Identifier, at) && this.peek(at + 1) === '.') at += 2;
    return this.peek(at) === '*';
  }

  private readonly selectItem: Rule<SelectItem> = this.define('selectItem', () => {
    const first = this.LA(1);
    return this.OR<SelectItem>({
      ERR_MSG: 'an expression',
      DEF: [
        this.on('*', () => ({ kind: 'star', range: this.since(first) })),
        this.when(
          () => this.seesQualifiedStar(),
          () => {
            const qualifier = this.rule(this.path);
            this.take('.', '*');
            return { kind: 'star', qualifier, range: this.since(first) };
          },
        ),
        {
          ALT: () => {
            const expression = this.rule(this.expression);
            const alias = this.OPTION(() => {
              this.accept('AS');
              if (this.seesType(StringLiteral)) this.refuse('stringAsAlias', this.rangeOf(this.LA(1)));
              return this.rule(this.name);
            });
            return { kind: 'expression', expression, alias, range: this.since(first) };
          },
        },
      ],
    });
  });
}
