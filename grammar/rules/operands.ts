import type { IToken } from 'chevrotain';
import { NILADIC_FUNCTIONS, SESSION_VARIABLES } from '../keywords.js';
import type { Case, Expression, Literal, Operation, Query } from '../syntax/index.js';
import { Identifier, Mark, NumberLiteral, StringLiteral, spellingOf, Word } from '../tokens.js';
import type { Rule } from './base.js';
import { CallGrammar } from './calls.js';

const TYPED_LITERALS: Record<string, Literal['type'] | undefined> = {
  DATE: 'date',
  TIME: 'time',
  TIMESTAMP: 'timestamp',
};

/** The expressions that operators stand between. */
export abstract class OperandGrammar extends CallGrammar {
  protected abstract readonly subquery: Rule<Query>;
  /** Whether a query in parentheses comes next. */
  protected abstract seesSubquery(): boolean;

  /** `(a, b)` and `ROW(a, b)` that no clause has taken apart. flinklet has no ROW type, so none may be left. */
  protected readonly looseRows = new Set<Expression>();

  protected membersOf(expression: Expression): readonly Expression[] {
    return this.looseRows.delete(expression) && expression.kind === 'operation' ? expression.operands : [expression];
  }

  private row(first: IToken, operands: Expression[]): Operation {
    const row: Operation = { kind: 'operation', operator: 'ROW', operands, range: this.since(first) };
    this.looseRows.add(row);
    return row;
  }

  protected readonly keys: Rule<Expression[]> = this.define('keys', () =>
    this.list(this.expression).flatMap((key) => this.membersOf(key)),
  );

  protected readonly operand: Rule<Expression> = this.define('operand', () => {
    const first = this.LA(1);
    return this.OR<Expression>({
      ERR_MSG: 'an expression',
      DEF: [
        this.when(
          () => this.seesKeywordCall(),
          () => this.rule(this.keywordCall),
        ),
        this.when(
          () => this.seesCall(),
          () => this.rule(this.call),
        ),
        this.when(
          () => this.seesType(Identifier),
          () => ({ kind: 'reference', ...this.rule(this.path) }),
        ),
        { ALT: () => this.rule(this.stringLiteral) },
        { ALT: () => this.literal(first, 'number', this.token(NumberLiteral).image) },
        { ALT: () => this.rule(this.caseExpression) },
        { ALT: () => this.rule(this.interval) },
        this.on('NULL', () => this.literal(first, 'null', 'NULL')),
        this.on('EXISTS', () => this.subqueryTest(first, 'EXISTS')),
        this.when(
          () => this.seesSubquery(),
          () => this.subqueryTest(first, 'SCALAR'),
        ),
        this.on('(', () => {
          const members = this.closed(this.list(this.expression));
          return members.length === 1 ? members[0] : this.row(first, members);
        }),
        this.when(
          () => this.peek(2) === '(',
          () => {
            this.take('ROW', '(');
            return this.row(first, this.closed(this.list(this.expression)));
          },
        ),
        this.when(
          () => this.sees('CAST', 'TRY_CAST'),
          () => this.rule(this.cast),
        ),
        this.when(
          () => this.sees('TRUE', 'FALSE', 'UNKNOWN'),
          () => this.truthValue(this.token(Word)),
        ),
        this.when(
          () => TYPED_LITERALS[this.peek()] !== undefined && this.seesType(StringLiteral, 2),
          () => this.literal(first, TYPED_LITERALS[spellingOf(this.token(Word))] ?? 'date', this.rule(this.string)),
        ),
        this.when(
          () => SESSION_VARIABLES.has(this.peek()),
          () => ({ kind: 'reference', parts: [this.nameOf(this.token(Word))], range: this.since(first) }),
        ),
        this.when(
          () => NILADIC_FUNCTIONS.has(this.peek()),
          () => {
            const name = this.nameOf(this.token(Word));
            const args = this.after('(', () =>
              this.closed(this.OPTION({ GATE: () => !this.sees(')'), DEF: () => this.list(this.expression) })),
            );
            return { kind: 'call', name, args: args ?? [], range: this.since(first) };
          },
        ),
      ],
    });
  });

  protected literal(first: IToken, type: Literal['type'], text: string): Literal {
    return { kind: 'literal', type, text, range: this.since(first) };
  }

  /** UNKNOWN is the NULL of type BOOLEAN. */
  private truthValue(token: IToken): Expression {
    const text = spellingOf(token);
    if (text !== 'UNKNOWN') return this.literal(token, 'boolean', text);
    const range = this.rangeOf(token);
    const type = { name: 'BOOLEAN', parameters: [], notNull: false, range };
    return { kind: 'cast', operand: this.literal(token, 'null', 'NULL'), type, lenient: false, range };
  }

  private subqueryTest(first: IToken, test: 'EXISTS' | 'SCALAR'): Expression {
    return { kind: 'subquery', test, operands: [], query: this.rule(this.subquery), range: this.since(first) };
  }

  /** `INTERVAL n HOUR`, without quotes, is n times one hour. */
  private readonly interval: Rule<Expression> = this.define('interval', () => {
    const first = this.LA(1);
    this.take('INTERVAL');
    const sign = this.OPTION({ GATE: () => this.sees('-', '+'), DEF: () => this.token(Mark).image });
    const length = this.OR<string | Expression>({
      ERR_MSG: "a length such as '5'",
      DEF: [
        this.when(
          () => this.seesType(StringLiteral),
          () => this.rule(this.string),
        ),
        this.when(
          () => this.seesType(Identifier),
          () => ({ kind: 'reference', ...this.rule(this.path) }),
        ),
        { ALT: () => this.nested(() => this.rule(this.operand)) },
      ],
    });
    const qualifier = this.rule(this.intervalQualifier);
    const range = this.since(first);
    const written = typeof length === 'string' ? length : '1';
    const interval: Expression = {
      kind: 'interval',
      text: sign === '-' ? negated(written) : written,
      ...qualifier,
      range,
    };
    return typeof length === 'string'
      ? interval
      : { kind: 'operation', operator: '*', operands: [length, interval], range };
  });

  private readonly caseExpression: Rule<Case> = this.define('caseExpression', () => {
    const first = this.LA(1);
    this.take('CASE');
    const operand = this.OPTION({ GATE: () => !this.sees('WHEN'), DEF: () => this.rule(this.expression) });
    this.take('WHEN');
    const branches = this.separated('WHEN', () => {
      const value = this.rule(this.expression);
      const others = this.after(
        ',',
        () => this.list(this.expression),
        () => operand !== undefined,
      );
      this.take('THEN');
      return { when: [value].concat(others ?? []), result: this.rule(this.expression) };
    });
    const otherwise = this.after('ELSE', () => this.rule(this.expression));
    this.take('END');
    return { kind: 'case', operand, branches, otherwise, range: this.since(first) };
  });
}

export function negated(number: string): string {
  return number.startsWith('-') ? number.slice(1) : `-${number.replace(/^\+/, '')}`;
}
