import type { IParserErrorMessageProvider, IToken } from 'chevrotain';

/** The token at which the grammar could not go on, and what it wanted there in plain words, if one thing. */
export class Mismatch {
  constructor(
    readonly token: IToken,
    readonly expected: string,
  ) {}
}

export const A_QUERY = 'a query';
export const A_TYPE = 'a type such as STRING, INT or TIMESTAMP(3)';
export const A_STATEMENT = 'a statement';

export function either(choices: readonly string[]): string {
  return choices.length > 1 ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}` : choices.join();
}

/** Chevrotain's messages, cut down to what was expected. */
export const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? '',
  buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? '',
  buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? '',
  buildNotAllInputParsedMessage: () => '',
};
