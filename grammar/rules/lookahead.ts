import {
  Alternation,
  type BaseParser,
  type ILookaheadStrategy,
  type IOrAlt,
  type IProduction,
  type IProductionWithOccurrence,
  type IToken,
  LLkLookaheadStrategy,
  NonTerminal,
  Option,
  Repetition,
  RepetitionMandatory,
  Terminal,
  type TokenType,
  tokenMatcher,
} from 'chevrotain';

type AlternationOptions = Parameters<ILookaheadStrategy['buildLookaheadForAlternation']>[0];
type OptionalOptions = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];

/** `LA` is protected, though Chevrotain calls a lookahead function as a method of the parser. */
type Reader = BaseParser & { LA(distance: number): IToken };

interface Start {
  /** The token types that may come first. */
  readonly types: readonly TokenType[];
  readonly mayBeEmpty: boolean;
}

const OPTIONAL_KINDS = { Option, Repetition, RepetitionMandatory };

/**
 * LL(1) decisions, each worked out when a statement first reaches it. Chevrotain's own strategy, which still validates
 * the grammar, would spend longer on them than a lab step spends on its rows.
 */
export class FirstTokenLookahead extends LLkLookaheadStrategy {
  private readonly ruleStarts = new Map<string, Start>();

  constructor() {
    super({ maxLookahead: 1 });
  }

  override buildLookaheadForAlternation({
    rule,
    prodOccurrence,
  }: AlternationOptions): (alternatives?: IOrAlt<unknown>[]) => number | undefined {
    const analyse = (): Start[] =>
      partsOf(find(rule, Alternation, prodOccurrence)).map((part) => this.startOf(partsOf(part)));
    let starts: Start[] | undefined;
    return function (this: Reader, alternatives = []): number | undefined {
      starts ??= analyse();
      const token = this.LA(1);
      const index = starts.findIndex(
        (start, at) => (start.mayBeEmpty || opens(token, start)) && (alternatives[at].GATE?.() ?? true),
      );
      return index < 0 ? undefined : index;
    };
  }

  override buildLookaheadForOptional({ rule, prodType, prodOccurrence }: OptionalOptions): () => boolean {
    const kind = OPTIONAL_KINDS[prodType as keyof typeof OPTIONAL_KINDS];
    const analyse = (): Start => this.startOf(partsOf(find(rule, kind, prodOccurrence)));
    let start: Start | undefined;
    return function (this: Reader): boolean {
      start ??= analyse();
      return opens(this.LA(1), start);
    };
  }

  private startOf(sequence: readonly IProduction[]): Start {
    const types: TokenType[] = [];
    for (const production of sequence) {
      const start = this.startOfOne(production);
      types.push(...start.types);
      if (!start.mayBeEmpty) return { types: [...new Set(types)], mayBeEmpty: false };
    }
    return { types, mayBeEmpty: true };
  }

  private startOfOne(production: IProduction): Start {
    if (production instanceof Terminal) return { types: [production.terminalType], mayBeEmpty: false };
    if (production instanceof NonTerminal) {
      const start =
        this.ruleStarts.get(production.nonTerminalName) ?? this.startOf(production.referencedRule.definition);
      this.ruleStarts.set(production.nonTerminalName, start);
      return start;
    }
    if (production instanceof Alternation) {
      const starts = production.definition.map((alternative) => this.startOf(partsOf(alternative)));
      return { types: starts.flatMap(({ types }) => types), mayBeEmpty: starts.some(({ mayBeEmpty }) => mayBeEmpty) };
    }
    const { types, mayBeEmpty } = this.startOf(partsOf(production));
    return { types, mayBeEmpty: mayBeEmpty || !(production instanceof RepetitionMandatory) };
  }
}

function opens(token: IToken, { types }: Start): boolean {
  return types.some((type) => tokenMatcher(token, type));
}

function partsOf(production: IProduction | undefined): readonly IProduction[] {
  if (!production || production instanceof NonTerminal) return [];
  return 'definition' in production ? (production.definition as IProduction[]) : [];
}

function find(
  within: IProduction,
  kind: new (...args: never[]) => IProductionWithOccurrence,
  number: number,
): IProduction | undefined {
  for (const part of partsOf(within)) {
    const found = part instanceof kind && part.idx === number ? part : find(part, kind, number);
    if (found) return found;
  }
  return undefined;
}
