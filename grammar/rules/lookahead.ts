import { type BaseParser, type ILookaheadStrategy, type IOrAlt, LLkLookaheadStrategy } from 'chevrotain';

type AlternationOptions = Parameters<ILookaheadStrategy['buildLookaheadForAlternation']>[0];
type OptionalOptions = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];

/** Works out each decision when a statement first reaches it, so a short script pays for few. */
export class LazyLookahead extends LLkLookaheadStrategy {
  constructor() {
    super({ maxLookahead: 1 });
  }

  override buildLookaheadForAlternation(
    options: AlternationOptions,
  ): (alternatives?: IOrAlt<unknown>[]) => number | undefined {
    return lazily(() => super.buildLookaheadForAlternation(options));
  }

  override buildLookaheadForOptional(options: OptionalOptions): () => boolean {
    return lazily(() => super.buildLookaheadForOptional(options));
  }
}

function lazily<Args extends unknown[], Result>(
  build: () => (this: BaseParser, ...args: Args) => Result,
): (...args: Args) => Result {
  let decide: ReturnType<typeof build> | undefined;
  return function (this: BaseParser, ...args: Args): Result {
    decide ??= build();
    return decide.apply(this, args);
  };
}
