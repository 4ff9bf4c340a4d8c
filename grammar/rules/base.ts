import {
  EmbeddedActionsParser,
  type IOrAlt,
  type IToken,
  type ParserMethod,
  type TokenType,
  tokenMatcher,
} from 'chevrotain';
import { MAX_NESTING } from '../limits.js';
import { type Cause, ParseError } from '../problem.js';
import type { SourceFile, SourceRange } from '../source.js';
import { endOf, Identifier, spellingOf, terminal, VOCABULARY, Word } from '../tokens.js';
import { EXPECTATIONS, either, Mismatch } from './expectations.js';
import { FirstTokenLookahead } from './lookahead.js';

export type Rule<Result, Args extends unknown[] = []> = ParserMethod<Args, Result>;

/** Chevrotain numbers a rule's decisions; its own OPTION1 to OPTION9 take the first ten numbers. */
const decisionNumbers = new Map<string, number>();

/** Decisions that hang on the same token are the same decision, so they can share a number. */
function decisionOn(text: string): number {
  const number = decisionNumbers.get(text) ?? decisionNumbers.size + 10;
  decisionNumbers.set(text, number);
  return number;
}

/**
 * Shorthands over Chevrotain's DSL. The grammar is LL(1), with gates where one token does not decide.
 *
 * Chevrotain runs every rule once with placeholder results to record the grammar, so code that looks into a
 * subrule's result belongs in an ACTION, and no decision may hide behind `?:`, `&&` or `??`.
 */
export abstract class BaseGrammar extends EmbeddedActionsParser {
  protected source: SourceFile = { name: '', text: '' };
  protected nesting = 0;

  private occurrences = 0;

  constructor(private readonly validate: boolean) {
    super(VOCABULARY, {
      maxLookahead: 1,
      lookaheadStrategy: new FirstTokenLookahead(),
      skipValidations: !validate,
      errorMessageProvider: EXPECTATIONS,
    });
  }

  /** Validation takes any shared number for a slip. A grammar made for it never parses, so any distinct ones do. */
  private numbered(number: number): number {
    return this.validate ? 10 + (this.occurrences++ % 240) : number;
  }

  /** RULE, with its result type taken from the field that holds it. */
  protected define<Result, Args extends unknown[]>(
    name: string,
    body: (...args: Args) => NoInfer<Result>,
  ): Rule<Result, Args> {
    return this.RULE(name, body);
  }

  protected token(type: TokenType): IToken {
    return this.consume(this.numbered(0), type);
  }

  protected rule<Result, Args extends unknown[]>(rule: Rule<Result, Args>, ...args: Args): Result {
    return this.subrule(this.numbered(0), rule, { ARGS: args });
  }

  /** Keywords or symbols, in order. */
  protected take(...texts: string[]): void {
    for (const text of texts) this.token(terminal(text));
  }

  /** A clause that is there if its first token is, and if the gate agrees. */
  protected after<Result>(text: string, rest: () => Result, gate?: () => boolean): Result | undefined {
    const DEF = (): Result => {
      this.take(text);
      return rest();
    };
    return this.option(this.numbered(decisionOn(text)), gate ? { GATE: gate, DEF } : DEF);
  }

  /** A phrase that may be left out. */
  protected accept(first: string, ...rest: string[]): boolean {
    const taken = this.after(first, () => {
      this.take(...rest);
      return true;
    });
    return taken ?? false;
  }

  protected separated<Item>(separator: string, item: () => Item): Item[] {
    const items = [item()];
    this.many(this.numbered(decisionOn(separator)), () => {
      this.take(separator);
      items.push(item());
    });
    return items;
  }

  protected list<Item>(rule: Rule<Item>): Item[] {
    return this.separated(',', () => this.rule(rule));
  }

  /** The result of `inside`, which a closing parenthesis must follow. */
  protected closed<Result>(inside: Result): Result {
    this.take(')');
    return inside;
  }

  protected parenthesized<Result>(inside: () => Result): Result {
    this.take('(');
    return this.closed(inside());
  }

  /** One of several words that play the same part, in upper case. */
  protected oneOf<const Choice extends string>(...choices: Choice[]): Choice {
    this.expect(() => this.sees(...choices), either(choices));
    return spellingOf(this.token(Word)) as Choice;
  }

  protected maybeOneOf<const Choice extends string>(...choices: Choice[]): Choice | undefined {
    return this.option(this.numbered(decisionOn('any word')), {
      GATE: () => this.sees(...choices),
      DEF: () => spellingOf(this.token(Word)) as Choice,
    });
  }

  /** An alternative that starts with a keyword or a symbol. It wins over a later one that takes any word. */
  protected on<Result>(text: string, rest: () => Result): IOrAlt<Result> {
    return {
      IGNORE_AMBIGUITIES: true,
      ALT: () => {
        this.take(text);
        return rest();
      },
    };
  }

  /** An alternative that is taken only if the gate agrees. It must come before those that start as it does. */
  protected when<Result>(gate: () => boolean, alternative: () => Result): IOrAlt<Result> {
    return { GATE: gate, ALT: alternative, IGNORE_AMBIGUITIES: true };
  }

  protected expect(holds: () => boolean, expected: string): void {
    this.ACTION(() => {
      if (!holds()) throw new Mismatch(this.LA(1), expected);
    });
  }

  protected refuse(cause: Cause, range: SourceRange, detail?: string): void {
    this.ACTION(() => {
      throw new ParseError({ cause, range, detail });
    });
  }

  /** Wraps the rules through which the grammar recurses. */
  protected nested<Result>(inside: () => Result): Result {
    if (++this.nesting > MAX_NESTING) this.refuse('nestedTooDeep', this.rangeOf(this.LA(0)));
    const result = inside();
    this.nesting--;
    return result;
  }

  protected peek(distance = 1): string {
    return spellingOf(this.LA(distance));
  }

  protected sees(...spellings: string[]): boolean {
    return spellings.includes(this.peek());
  }

  protected seesType(type: TokenType = Identifier, distance = 1): boolean {
    return tokenMatcher(this.LA(distance), type);
  }

  /** From `first` to the last token read. */
  protected since(first: IToken): SourceRange {
    return this.ACTION(() => ({ source: this.source, start: first.startOffset, end: endOf(this.LA(0)) }));
  }

  protected rangeOf(token: IToken): SourceRange {
    return { source: this.source, start: token.startOffset, end: endOf(token) };
  }
}
