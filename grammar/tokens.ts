import { createToken, type IToken, Lexer, type TokenType } from 'chevrotain';
import { RESERVED, TERMINAL_WORDS } from './keywords.js';
import { COMMENT, QUOTED_NAME, STRING } from './patterns.js';
import { type SourceRange, textOf } from './source.js';

/** Any unquoted word. */
export const Word = createToken({ name: 'Word', label: 'a keyword', pattern: Lexer.NA });
/** What may name a table or a column. */
export const Identifier = createToken({ name: 'Identifier', label: 'a name', pattern: Lexer.NA });
const Reserved = createToken({ name: 'Reserved', pattern: Lexer.NA, categories: Word });

function lexeme(name: string, pattern: RegExp, label?: string, categories: TokenType[] = []): TokenType {
  return createToken({ name, pattern, label, categories, line_breaks: false });
}

/** Flink's letters take in kana and Kanji, but not Hangul. */
const LETTERS =
  'A-Za-z_$\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u1fff\\u3040-\\u318f\\u3300-\\u337f\\u3400-\\u3d2d\\u4e00-\\u9fff\\uf900-\\ufaff';

export const PlainWord = lexeme('PlainWord', new RegExp(`[${LETTERS}][${LETTERS}\\d]*`), 'a name', [Word, Identifier]);
export const QuotedName = lexeme('QuotedName', new RegExp(QUOTED_NAME), 'a name', [Identifier]);
export const StringLiteral = lexeme(
  'String',
  new RegExp(`(?:[Uu]&|[Nn]|_UTF8|_utf8)?${STRING}`),
  'a string in single quotes',
);
export const NumberLiteral = lexeme('Number', /(?:\d+(?:\.\d*)?|\.\d+)(?:[Ee][+-]?\d+)?/, 'a number');
const Punctuation = lexeme('Punctuation', /\/\*\+|\*\/(?!\*)|<>|[<>!]=|=>|\|\||[!-~]/);
export const UnclosedComment = lexeme('UnclosedComment', /\/\*(?!\+)[\s\S]*/);
/** Left for the parser to stumble over, so that the first mistake in the text is the one reported. */
export const Stray = lexeme('Stray', /[\s\S]/);
const Blank = createToken({
  name: 'Blank',
  pattern: new RegExp(`[ \\t\\r\\n\\f]+|(?!/\\*\\+)(?:${COMMENT})`),
  group: Lexer.SKIPPED,
  line_breaks: false,
});

const LEXEMES = [Blank, UnclosedComment, StringLiteral, PlainWord, QuotedName, NumberLiteral, Punctuation, Stray];

/** Keywords and symbols have no patterns of their own: analysing a hundred of them would double the start-up time. */
const TERMINALS = new Map<string, TokenType>();
for (const text of [...TERMINAL_WORDS, '(', ')', ',', '.', ';', '*', '=', '=>', '/*+', '*/']) {
  const categories = TERMINAL_WORDS.has(text) ? (RESERVED.has(text) ? [Word] : [Word, Identifier]) : [Punctuation];
  TERMINALS.set(text, createToken({ name: text, label: TERMINAL_WORDS.has(text) ? text : `"${text}"`, categories }));
}

/** Any operator or punctuation mark. */
export const Mark = Punctuation;

export const VOCABULARY = [Word, Identifier, Reserved, ...LEXEMES, ...TERMINALS.values()];

export function terminal(text: string): TokenType {
  const type = TERMINALS.get(text);
  if (!type) throw new Error(`${text} is not in the grammar's vocabulary`);
  return type;
}

const lexer = new Lexer(LEXEMES, { positionTracking: 'onlyOffset', safeMode: true, skipValidations: true });

/** Offsets count from the start of the file. */
export function tokenize(range: SourceRange): IToken[] {
  const { tokens } = lexer.tokenize(textOf(range));
  for (const token of tokens) {
    token.startOffset += range.start;
    if (token.tokenType === PlainWord || token.tokenType === Punctuation) spell(token, token.image.toUpperCase());
  }
  return tokens;
}

/** Makes the token read as the given word or symbol. */
export function spell(token: IToken, spelling: string): IToken {
  const type = TERMINALS.get(spelling) ?? (RESERVED.has(spelling) ? Reserved : token.tokenType);
  token.tokenType = type;
  token.tokenTypeIdx = type.tokenTypeIdx ?? 0;
  token.payload = spelling;
  return token;
}

/** A word in upper case, or a symbol. Empty for literals, quoted names and the end. */
export function spellingOf(token: IToken | undefined): string {
  return token?.payload ?? '';
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}
