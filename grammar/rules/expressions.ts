import type { IToken } from 'chevrotain';
import type { Expression } from '../syntax/index.js';
import { Mark, Word } from '../tokens.js';
import type { Rule } from './base.js';
import { negated, OperandGrammar } from './operands.js';

const [OR, AND, NOT, IS, COMPARISON, MEMBERSHIP, SUM, PRODUCT, SIGN] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** How tightly each operator that follows an operand binds. In Flink `||` binds as `*` does. */
const PRECEDENCE: Record<string, number | undefined> = {
  OR,
  AND,
  IS,
  '=': COMPARISON,
  '<>': COMPARISON,
  '!=': COMPARISON,
  '<': COMPARISON,
  '<=': COMPARISON,
  '>': COMPARISON,
  '>=': COMPARISON,
  NOT: MEMBERSHIP,
  IN: MEMBERSHIP,
  BETWEEN: MEMBERSHIP,
  LIKE: MEMBERSHIP,
  SIMILAR: MEMBERSHIP,
  '+': SUM,
  '-': SUM,
  '*': PRODUCT,
  '/': PRODUCT,
  '%': PRODUCT,
  '||': PRODUCT,
};

/** Operators, by precedence climbing. */
export abstract class ExpressionGrammar extends OperandGrammar {
  protected readonly expression: Rule<Expression> = this.define('expression', () =>
    this.nested(() => this.tighterThan(0)),
  );

  protected readonly arithmetic: Rule<Expression> = this.define('arithmetic', () =>
    this.nested(() => this.tighterThan(MEMBERSHIP)),
  );

  private tighterThan(precedence: number): Expression {
    return this.rule(this.operation, precedence);
  }

  private applied(first: IToken, operator: string, ...operands: Expression[]): Expression {
    return { kind: 'operation', operator, operands, range: this.since(first) };
  }

  private nextPrecedence(): number {
    const isDistinctTest = this.sees('IS') && (this.peek(2) === 'DISTINCT' || this.peek(3) === 'DISTINCT');
    return isDistinctTest ? COMPARISON : (PRECEDENCE[this.peek()] ?? 0);
  }

  private readonly operation: Rule<Expression, [number]> = this.define('operation', (floor: number) => {
    const first = this.LA(1);
    let left = this.OR<Expression>({
      ERR_MSG: 'an expression',
      DEF: [
        this.on('NOT', () =>
          this.applied(
            first,
            'NOT',
            this.nested(() => this.tighterThan(NOT)),
          ),
        ),
        this.when(
          () => this.sees('-', '+'),
          () => this.rule(this.signed),
        ),
        { ALT: () => this.rule(this.operand) },
      ],
    });
    this.MANY({
      GATE: () => this.nextPrecedence() > floor,
      DEF: () => {
        left = this.rule(this.continuation, first, left);
      },
    });
    return left;
  });

  private readonly signed: Rule<Expression> = this.define('signed', () => {
    const sign = this.token(Mark);
    const operand = this.nested(() => this.tighterThan(SIGN));
    if (operand.kind !== 'literal' || operand.type !== 'number') return this.applied(sign, sign.image, operand);
    return this.literal(sign, 'number', sign.image === '-' ? negated(operand.text) : operand.text);
  });

  private readonly continuation: Rule<Expression, [IToken, Expression]> = this.define(
    'continuation',
    (first: IToken, left: Expression) => {
      const precedence = this.nextPrecedence();
      return this.OR([
        this.when(
          () => precedence <= AND,
          () => this.rule(this.junction, first, left),
        ),
        this.when(
          () => precedence === MEMBERSHIP,
          () => this.rule(this.membership, first, left),
        ),
        this.on('IS', () => this.rule(this.test, first, left)),
        {
          ALT: () => {
            const operator = this.token(Mark);
            if (operator.image === '!=') this.refuse('bangEqual', this.rangeOf(operator));
            return this.applied(first, operator.image, left, this.tighterThan(precedence));
          },
        },
      ]);
    },
  );

  /** A whole run of ANDs, or of ORs. */
  private readonly junction: Rule<Expression, [IToken, Expression]> = this.define(
    'junction',
    (first: IToken, left: Expression) => {
      const operator = this.peek();
      const operands = [left];
      this.AT_LEAST_ONE({
        GATE: () => this.sees(operator),
        DEF: () => {
          this.token(Word);
          operands.push(this.tighterThan(operator === 'AND' ? AND : OR));
        },
      });
      return { kind: 'operation', operator, operands, range: this.since(first) };
    },
  );

  private readonly test: Rule<Expression, [IToken, Expression]> = this.define(
    'test',
    (first: IToken, left: Expression) => {
      const is = this.accept('NOT') ? 'IS NOT' : 'IS';
      return this.OR({
        ERR_MSG: 'NULL',
        DEF: [
          this.on('DISTINCT', () => {
            this.take('FROM');
            return this.applied(first, `${is} DISTINCT FROM`, left, this.tighterThan(COMPARISON));
          }),
          { ALT: () => this.applied(first, `${is} ${this.oneOf('NULL', 'TRUE', 'FALSE', 'UNKNOWN')}`, left) },
        ],
      });
    },
  );

  private readonly membership: Rule<Expression, [IToken, Expression]> = this.define(
    'membership',
    (first: IToken, operand: Expression) => {
      const negated = this.accept('NOT');
      const matching = (operator: string): Expression => {
        const pattern = this.tighterThan(MEMBERSHIP);
        const operands = [operand, pattern].concat(this.after('ESCAPE', () => this.tighterThan(MEMBERSHIP)) ?? []);
        return this.applied(first, negated ? `NOT ${operator}` : operator, ...operands);
      };
      return this.OR<Expression>({
        ERR_MSG: 'IN, BETWEEN or LIKE',
        DEF: [
          this.on('IN', () => this.rule(this.inTest, first, operand, negated)),
          this.on('LIKE', () => matching('LIKE')),
          this.on('SIMILAR', () => matching(`SIMILAR ${this.oneOf('TO')}`)),
          this.on('BETWEEN', () => {
            const symmetric = this.maybeOneOf('SYMMETRIC', 'ASYMMETRIC') === 'SYMMETRIC';
            const low = this.tighterThan(MEMBERSHIP);
            this.take('AND');
            const high = this.tighterThan(MEMBERSHIP);
            return { kind: 'between', operand, low, high, negated, symmetric, range: this.since(first) };
          }),
        ],
      });
    },
  );

  private readonly inTest: Rule<Expression, [IToken, Expression, boolean]> = this.define(
    'inTest',
    (first: IToken, operand: Expression, negated: boolean) =>
      this.OR<Expression>({
        ERR_MSG: '"("',
        DEF: [
          this.when(
            () => this.seesSubquery(),
            () => {
              const query = this.rule(this.subquery);
              const test = negated ? 'NOT IN' : 'IN';
              return { kind: 'subquery', test, operands: this.membersOf(operand), query, range: this.since(first) };
            },
          ),
          this.on('(', () => {
            const items = this.closed(this.list(this.expression));
            return { kind: 'inList', operand, items, negated, range: this.since(first) };
          }),
        ],
      }),
  );
}
