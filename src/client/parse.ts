import {
  finalComment,
  MAX_NESTING,
  MAX_SCRIPT_LENGTH,
  MAX_TREE_HEIGHT,
  ParseError,
  type Problem,
  parseStatement,
  scriptPieces,
} from '../../grammar/index.js';
import { positionOf, type SourceFile, type SourceRange, textOf } from '../../grammar/source.js';
import type { ScriptPiece } from '../../grammar/splitter.js';
import type { Statement } from '../../grammar/syntax/index.js';
import { tokenize } from '../../grammar/tokens.js';
import { qualifiedName } from '../catalog/table.js';
import { type Diagnostic, fail, type Report } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { habits } from '../diagnostics/habits.js';
import { NON_QUERY, syntax } from '../diagnostics/syntax.js';
import type { RuntimeMode } from '../planner/context.js';
import { insteadOfFunction } from '../sql/functions/unknown.js';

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
  reportFinalComment(pieces.at(-1), report);
}

/** Flink's client appends a semicolon to a script, so it matters what that lands behind. */
function reportFinalComment(last: ScriptPiece | undefined, report: Report): void {
  const comment = last && finalComment(last.range.source, (last.followedBy ?? last).range.end);
  if (!comment) return;
  const isBlock = textOf(comment).startsWith('/*');
  if (isBlock && last.closed) report(syntax.blockCommentEndsScript(comment));
  if (!isBlock && !last.closed) report(syntax.commentAfterOpenStatement(comment));
}

/** Throws an SqlError. Flink words one refusal by the runtime mode. */
export function parse(range: SourceRange, report: Report, mode: RuntimeMode = 'streaming'): Statement {
  try {
    const statement = parseStatement(range);
    if (textOf(range).includes('\ufffd')) reportDamagedText(range, report);
    return statement;
  } catch (error) {
    if (error instanceof ParseError) fail(diagnose(error.problem, range, mode));
    throw error;
  }
}

/** Comments in another encoding do no harm, but strings and names do. */
function reportDamagedText(range: SourceRange, report: Report): void {
  const token = tokenize(range).find(({ image }) => image.includes('\ufffd'));
  if (token)
    report(syntax.damagedString({ ...range, start: token.startOffset, end: token.startOffset + token.image.length }));
}

function diagnose(problem: Problem, statement: SourceRange, mode: RuntimeMode): Diagnostic {
  const { cause, range, detail = '', habit = 'otherFunction' } = problem;
  const { line, column } = positionOf({ name: '', text: textOf(statement) }, range.start - statement.start);
  const offender = { text: textOf(range), position: `line ${line}, column ${column}`, detail };
  const inFlinksWords = (diagnostic: Diagnostic): Diagnostic =>
    problem.insteadOfQuery ? { ...diagnostic, flink: NON_QUERY } : diagnostic;
  switch (cause) {
    case 'habit':
      return habit === 'otherFunction'
        ? habits.foreignFunction(range, offender, insteadOfFunction(detail))
        : inFlinksWords(habits.foreignSyntax(range, habit, offender));
    case 'editsRows': {
      const verb = offender.text
        .toUpperCase()
        .replace(/\s+FROM/, '')
        .replace(/\s+/, ' ');
      return habits.editsRows(range, verb, qualifiedName(detail), mode === 'batch');
    }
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
    default:
      return inFlinksWords(syntax[cause](range, offender));
  }
}
