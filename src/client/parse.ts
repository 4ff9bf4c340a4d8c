import {
  MAX_NESTING,
  MAX_SCRIPT_LENGTH,
  MAX_TREE_HEIGHT,
  ParseError,
  type Problem,
  parseStatement,
  scriptPieces,
} from '../../grammar/index.js';
import { positionOf, type SourceFile, type SourceRange, textOf } from '../../grammar/source.js';
import type { Statement } from '../../grammar/syntax/index.js';
import { tokenize } from '../../grammar/tokens.js';
import { type Diagnostic, fail, type Report } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { NON_QUERY, syntax } from '../diagnostics/syntax.js';

/** Each statement with its leading comments and its semicolon. What Flink's client would trip over is reported in turn. */
export function* splitScript(source: SourceFile, report: Report): Iterable<SourceRange> {
  const start = { source, start: 0, end: 1 };
  if (source.text.length > MAX_SCRIPT_LENGTH) {
    fail(
      general.pastLimit(
        start,
        'The size of this script',
        `${MAX_SCRIPT_LENGTH} characters`,
        'Keep data in a file, and read it as a table.',
      ),
    );
  }
  if (source.text.startsWith('\ufeff')) report(syntax.scriptStartsWithBom(start));
  const pieces = [...scriptPieces(source)];
  for (const [index, { range, followedBy }] of pieces.entries()) {
    if (followedBy?.what === 'comment')
      report(syntax.commentAfterSemicolon(followedBy.range, index === pieces.length - 1));
    yield range;
    if (followedBy?.what === 'statement') report(syntax.twoStatementsOnALine(followedBy.range));
  }
}

/** Throws an SqlError. */
export function parse(range: SourceRange, report: Report): Statement {
  try {
    const statement = parseStatement(range);
    if (textOf(range).includes('\ufffd')) reportDamagedText(range, report);
    return statement;
  } catch (error) {
    if (error instanceof ParseError) fail(diagnose(error.problem, range));
    throw error;
  }
}

/** Comments in another encoding do no harm, but strings and names do. */
function reportDamagedText(range: SourceRange, report: Report): void {
  const token = tokenize(range).find(({ image }) => image.includes('\ufffd'));
  if (token)
    report(syntax.damagedString({ ...range, start: token.startOffset, end: token.startOffset + token.image.length }));
}

function diagnose({ cause, range, detail = '', insteadOfQuery }: Problem, statement: SourceRange): Diagnostic {
  switch (cause) {
    case 'unsupported':
      return general.notSupported(range, detail);
    case 'nestedTooDeep':
      return general.pastLimit(range, 'The nesting here', `${MAX_NESTING} levels`);
    case 'chainTooLong':
      return general.pastLimit(
        range,
        'A chain of operators, UNIONs or JOINs in this statement',
        `${MAX_TREE_HEIGHT} links`,
      );
    default: {
      const { line, column } = positionOf({ name: '', text: textOf(statement) }, range.start - statement.start);
      const diagnostic = syntax[cause](range, {
        text: textOf(range),
        position: `line ${line}, column ${column}`,
        detail,
      });
      return insteadOfQuery ? { ...diagnostic, flink: NON_QUERY } : diagnostic;
    }
  }
}
