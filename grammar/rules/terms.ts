import type { IToken } from 'chevrotain';
import { RESERVED_TYPES, words } from '../keywords.js';
import type { IntervalLiteral, IntervalUnit, Keyword, Literal, Name, Option, Path, TypeName } from '../syntax/index.js';
import { endOf, Identifier, NumberLiteral, QuotedName, StringLiteral, spellingOf, Word } from '../tokens.js';
import { BaseGrammar, type Rule } from './base.js';
import { A_TYPE, either } from './expectations.js';

export const INTERVAL_UNITS = words(`
  YEAR QUARTER MONTH WEEK DAY HOUR MINUTE SECOND YEARS QUARTERS MONTHS WEEKS DAYS HOURS MINUTES SECONDS`);

const TYPES_WITHOUT_PARAMETERS = words(
  'BIGINT BOOLEAN BYTES DATE DOUBLE FLOAT INT INTEGER REAL SMALLINT STRING TINYINT',
);

export type IntervalQualifier = Pick<IntervalLiteral, 'from' | 'to' | 'precision' | 'fractionPrecision'>;

/** Names, strings, units and types: the parts that hold no expression. */
export abstract class TermGrammar extends BaseGrammar {
  protected nameOf(token: IToken): Name {
    const text = token.tokenType === QuotedName ? token.image.slice(1, -1).replaceAll('``', '`') : token.image;
    return { text, range: this.rangeOf(token) };
  }

  protected readonly name: Rule<Name> = this.define('name', () => this.nameOf(this.token(Identifier)));

  protected readonly names: Rule<Name[]> = this.define('names', () => this.parenthesized(() => this.list(this.name)));

  protected readonly path: Rule<Path> = this.define('path', () => {
    const first = this.LA(1);
    const parts = [this.rule(this.name)];
    this.MANY({
      GATE: () => this.peek(2) !== '*',
      DEF: () => {
        this.take('.');
        parts.push(this.rule(this.name));
      },
    });
    return { parts, range: this.since(first) };
  });

  protected readonly wholeNumber: Rule<number> = this.define('wholeNumber', () => {
    this.expect(() => /^\d+$/.test(this.LA(1).image), 'a whole number');
    return Number(this.token(NumberLiteral).image);
  });

  protected readonly string: Rule<string> = this.define('string', () => {
    const token = this.token(StringLiteral);
    const escapeMark = this.after('UESCAPE', () => contentOf(this.token(StringLiteral))) ?? '\\';
    return token.image[1] === '&' && token.image[0] !== "'" ? this.unescape(token, escapeMark) : contentOf(token);
  });

  private unescape(token: IToken, mark: string): string {
    const content = contentOf(token);
    let text = '';
    for (let at = 0; at < content.length; at++) {
      if (content[at] !== mark) text += content[at];
      else if (content[at + 1] === mark) text += content[++at];
      else {
        const digits = content.slice(at + 1, at + 5);
        if (!/^[+\da-f][\da-f]{3}$/i.test(digits)) this.refuse('badUnicodeEscape', this.rangeOf(token), String(at));
        text += String.fromCharCode(Number.parseInt(digits, 16));
        at += 4;
      }
    }
    return text;
  }

  /** A string may go on in another pair of quotes on the next line. */
  protected readonly stringLiteral: Rule<Literal> = this.define('stringLiteral', () => {
    const first = this.LA(1);
    const parts = [this.rule(this.string)];
    this.MANY(() => {
      const gap = this.source.text.slice(endOf(this.LA(0)), this.LA(1).startOffset);
      if (!gap.includes('\n')) this.refuse('adjacentStrings', this.rangeOf(this.LA(1)));
      parts.push(this.rule(this.string));
    });
    return { kind: 'literal', type: 'string', text: parts.join(''), range: this.since(first) };
  });

  protected readonly keyValue: Rule<Option> = this.define('keyValue', () => {
    const first = this.LA(1);
    const key = this.rule(this.string);
    this.take('=');
    return { key, value: this.rule(this.string), range: this.since(first) };
  });

  /** The unit of EXTRACT, FLOOR and their kin. Each function checks that it knows the unit. */
  protected readonly timeUnit: Rule<Keyword> = this.define('timeUnit', () => {
    this.expect(
      () => this.seesType(Word) && (this.seesType(Identifier) || INTERVAL_UNITS.has(this.peek())),
      'a unit such as HOUR',
    );
    const token = this.token(Word);
    return { kind: 'keyword', text: singular(spellingOf(token).replace('SQL_TSI_', '')), range: this.rangeOf(token) };
  });

  private readonly intervalField: Rule<{ unit: IntervalUnit; digits: number[] }> = this.define('intervalField', () => {
    this.expect(() => INTERVAL_UNITS.has(this.peek()), 'a unit from YEAR to SECOND');
    const unit = singular(spellingOf(this.token(Word))) as IntervalUnit;
    return { unit, digits: this.after('(', () => this.closed(this.list(this.wholeNumber))) ?? [] };
  });

  protected readonly intervalQualifier: Rule<IntervalQualifier> = this.define('intervalQualifier', () => {
    const from = this.rule(this.intervalField);
    const to = this.after('TO', () => {
      const smaller = SMALLER_UNITS[from.unit] ?? [];
      this.expect(() => smaller.includes(singular(this.peek())), either(smaller));
      return this.rule(this.intervalField);
    });
    return this.ACTION(() => ({
      from: from.unit,
      to: to?.unit,
      precision: from.digits[0],
      fractionPrecision: to ? to.digits[0] : from.digits[1],
    }));
  });

  protected readonly typeName: Rule<TypeName> = this.define('typeName', () => {
    const first = this.LA(1);
    this.expect(() => this.seesType(Word) && (this.seesType(Identifier) || RESERVED_TYPES.has(this.peek())), A_TYPE);
    let name = this.token(Word).image;
    const spelling = spellingOf(first);
    const suffix = this.maybeOneOf(...(TYPE_SUFFIXES[spelling] ?? []));
    if (suffix === 'VARYING') name = spelling === 'BINARY' ? 'VARBINARY' : 'VARCHAR';
    const parameters = this.after(
      '(',
      () => {
        const size = this.rule(this.wholeNumber);
        const takesScale = (): boolean => !RESERVED_TYPES.has(spelling) || /^(DEC|DECIMAL|NUMERIC)$/.test(spelling);
        return this.closed([size].concat(this.after(',', () => this.rule(this.wholeNumber), takesScale) ?? []));
      },
      () => !TYPES_WITHOUT_PARAMETERS.has(spelling),
    );
    this.OPTION({
      GATE: () => (spelling === 'TIMESTAMP' || spelling === 'TIME') && this.sees('WITH', 'WITHOUT'),
      DEF: () => {
        const isLocal = this.oneOf('WITH', 'WITHOUT') === 'WITH' && spelling === 'TIMESTAMP';
        this.expect(() => this.sees('LOCAL') === isLocal, isLocal ? 'LOCAL' : 'TIME');
        this.maybeOneOf('LOCAL');
        this.oneOf('TIME');
        this.oneOf('ZONE');
        if (isLocal) name = 'TIMESTAMP_LTZ';
      },
    });
    return { name, parameters: parameters ?? [], notNull: false, range: this.since(first) };
  });
}

const SMALLER_UNITS: Partial<Record<IntervalUnit, string[]>> = {
  YEAR: ['MONTH'],
  DAY: ['HOUR', 'MINUTE', 'SECOND'],
  HOUR: ['MINUTE', 'SECOND'],
  MINUTE: ['SECOND'],
};

const TYPE_SUFFIXES: Record<string, string[] | undefined> = {
  DOUBLE: ['PRECISION'],
  CHAR: ['VARYING'],
  CHARACTER: ['VARYING'],
  BINARY: ['VARYING'],
};

function singular(unit: string): string {
  return INTERVAL_UNITS.has(unit) && unit.endsWith('S') ? unit.slice(0, -1) : unit;
}

function contentOf({ image }: IToken): string {
  return image.slice(image.indexOf("'") + 1, -1).replaceAll("''", "'");
}
