import type { IOrAlt } from 'chevrotain';
import { RESERVED_FUNCTIONS } from '../keywords.js';
import type {
  Cast,
  Expression,
  Frame,
  FrameBound,
  FunctionCall,
  Name,
  OrderItem,
  WindowSpecification,
} from '../syntax/index.js';
import { Identifier, Word } from '../tokens.js';
import type { Rule } from './base.js';
import { TermGrammar } from './terms.js';

/** The functions whose arguments are set apart by keywords, by the form that they share. */
const KEYWORD_FORMS: Record<string, string | undefined> = {
  EXTRACT: 'EXTRACT',
  FLOOR: 'FLOOR',
  CEIL: 'FLOOR',
  CEILING: 'FLOOR',
  TRIM: 'TRIM',
  POSITION: 'POSITION',
  SUBSTRING: 'SUBSTRING',
  OVERLAY: 'OVERLAY',
  TIMESTAMPADD: 'TIMESTAMPADD',
  TIMESTAMPDIFF: 'TIMESTAMPADD',
};

/** Undefined stands for an optional argument that was left out. */
type Arguments = (Expression | undefined)[];

/** Function calls, casts and window specifications. */
export abstract class CallGrammar extends TermGrammar {
  protected abstract readonly expression: Rule<Expression>;
  /** An expression that stops before comparisons, IN, AND and OR. */
  protected abstract readonly arithmetic: Rule<Expression>;
  /** A list of keys, in which `(a, b)` counts as two. */
  protected abstract readonly keys: Rule<Expression[]>;

  protected seesCall(): boolean {
    return this.peek(2) === '(' && (this.seesType(Identifier) || RESERVED_FUNCTIONS.has(this.peek()));
  }

  protected seesKeywordCall(): boolean {
    return this.peek(2) === '(' && KEYWORD_FORMS[this.peek()] !== undefined;
  }

  private readonly functionName: Rule<Name> = this.define('functionName', () =>
    this.OR([
      this.when(
        () => this.seesType(Word),
        () => this.nameOf(this.token(Word)),
      ),
      { ALT: () => this.rule(this.name) },
    ]),
  );

  protected readonly call: Rule<FunctionCall> = this.define('call', () => {
    const first = this.LA(1);
    const name = this.rule(this.functionName);
    this.take('(');
    const quantifier = this.maybeOneOf('DISTINCT', 'ALL');
    const star =
      this.after(
        '*',
        () => true,
        () => !quantifier,
      ) ?? false;
    const args = this.OPTION({
      GATE: () => !star && (quantifier !== undefined || !this.sees(')')),
      DEF: () => this.list(this.expression),
    });
    this.take(')');
    const filter = this.after('FILTER', () => {
      this.take('(', 'WHERE');
      return this.closed(this.rule(this.expression));
    });
    const over = this.after('OVER', () => this.rule(this.window));
    const distinct = quantifier === 'DISTINCT';
    return { kind: 'call', name, args: args ?? [], star, distinct, filter, over, range: this.since(first) };
  });

  protected readonly cast: Rule<Cast> = this.define('cast', () => {
    const first = this.LA(1);
    const lenient = this.oneOf('CAST', 'TRY_CAST') === 'TRY_CAST';
    this.take('(');
    const operand = this.rule(this.expression);
    this.take('AS');
    const type = this.closed(this.rule(this.typeName));
    return { kind: 'cast', operand, type, lenient, range: this.since(first) };
  });

  protected readonly keywordCall: Rule<FunctionCall> = this.define('keywordCall', () => {
    const first = this.LA(1);
    const form = KEYWORD_FORMS[this.peek()];
    const name = this.nameOf(this.token(Word));
    const value = (): Expression => this.rule(this.expression);
    const then = (keyword: string): Expression => {
      this.take(keyword);
      return value();
    };
    const formed = (which: string, args: () => Arguments): IOrAlt<Arguments> => this.when(() => form === which, args);
    this.take('(');
    const args = this.OR({
      ERR_MSG: 'an argument',
      DEF: [
        formed('EXTRACT', () => [this.rule(this.timeUnit), then('FROM')]),
        formed('TIMESTAMPADD', () => [this.rule(this.timeUnit), then(','), then(',')]),
        formed('FLOOR', () => [value(), this.after('TO', () => this.rule(this.timeUnit))]),
        formed('POSITION', () => [this.rule(this.arithmetic), then('IN'), this.after('FROM', value)]),
        formed('OVERLAY', () => [value(), then('PLACING'), then('FROM'), this.after('FOR', value)]),
        formed('SUBSTRING', () => [
          value(),
          this.OR1({ ERR_MSG: '"," or FROM', DEF: [this.on('FROM', value), this.on(',', value)] }),
          this.OPTION(() => this.OR2([this.on('FOR', value), this.on(',', value)])),
        ]),
        formed('TRIM', () => this.rule(this.trimArguments)),
      ],
    });
    this.take(')');
    return this.ACTION(() => ({
      kind: 'call',
      name,
      args: args.filter((arg) => arg !== undefined),
      range: this.since(first),
    }));
  });

  private readonly trimArguments: Rule<Expression[]> = this.define('trimArguments', () => {
    const range = this.rangeOf(this.LA(1));
    const side = this.maybeOneOf('BOTH', 'LEADING', 'TRAILING');
    const space: Expression = { kind: 'literal', type: 'string', text: ' ', range };
    const written = this.OR({
      ERR_MSG: 'an expression',
      DEF: [
        this.when(
          () => side !== undefined && this.sees('FROM'),
          () => this.trimmed(space),
        ),
        { ALT: () => this.trimmedBy(space) },
      ],
    });
    return this.ACTION(() => [{ kind: 'keyword', text: side ?? 'BOTH', range }, ...written]);
  });

  private trimmed(characters: Expression): Expression[] {
    this.take('FROM');
    return [characters, this.rule(this.expression)];
  }

  private trimmedBy(space: Expression): Expression[] {
    const first = this.rule(this.expression);
    return this.OPTION(() => this.trimmed(first)) ?? [space, first];
  }

  protected readonly orderItem: Rule<OrderItem> = this.define('orderItem', () => {
    const first = this.LA(1);
    const expression = this.rule(this.expression);
    const descending = this.maybeOneOf('ASC', 'DESC') === 'DESC';
    const nulls = this.after('NULLS', () => (this.oneOf('FIRST', 'LAST') === 'FIRST' ? 'first' : 'last'));
    return { expression, descending, nulls, range: this.since(first) };
  });

  protected orderBy(): OrderItem[] | undefined {
    return this.after('ORDER', () => {
      this.take('BY');
      return this.list(this.orderItem);
    });
  }

  private readonly window: Rule<WindowSpecification> = this.define('window', () =>
    this.OR({
      ERR_MSG: '"("',
      DEF: [
        { ALT: () => this.rule(this.windowSpecification) },
        {
          ALT: () => {
            const base = this.rule(this.name);
            return { base, partitionBy: [], orderBy: [], range: base.range };
          },
        },
      ],
    }),
  );

  protected readonly windowSpecification: Rule<WindowSpecification> = this.define('windowSpecification', () => {
    const first = this.LA(1);
    this.take('(');
    const base = this.OPTION(() => this.rule(this.name));
    const partitionBy = this.after('PARTITION', () => {
      this.take('BY');
      return this.rule(this.keys);
    });
    const orderBy = this.orderBy() ?? [];
    const frame = this.OPTION1({ GATE: () => this.sees('ROWS', 'RANGE'), DEF: () => this.rule(this.frame) });
    this.take(')');
    return { base, partitionBy: partitionBy ?? [], orderBy, frame, range: this.since(first) };
  });

  private readonly frame: Rule<Frame> = this.define('frame', () => {
    const first = this.LA(1);
    const unit = this.oneOf('ROWS', 'RANGE');
    const hasEnd = this.accept('BETWEEN');
    const from = this.rule(this.frameBound);
    this.expect(() => this.sees('AND') === hasEnd, hasEnd ? 'AND' : '")"');
    const to = this.after('AND', () => this.rule(this.frameBound));
    return { unit, from, to, range: this.since(first) };
  });

  private readonly frameBound: Rule<FrameBound> = this.define('frameBound', () => {
    const first = this.LA(1);
    const side = (): FrameBound['side'] => this.oneOf('PRECEDING', 'FOLLOWING');
    const bound = this.OR<Omit<FrameBound, 'range'>>({
      ERR_MSG: 'UNBOUNDED, CURRENT ROW or a distance',
      DEF: [
        this.on('CURRENT', () => {
          this.take('ROW');
          return { side: 'CURRENT ROW' };
        }),
        this.on('UNBOUNDED', () => ({ side: side() })),
        { ALT: () => ({ distance: this.rule(this.arithmetic), side: side() }) },
      ],
    });
    return { ...bound, range: this.since(first) };
  });
}
