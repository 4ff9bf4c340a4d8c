import { EOF, type IToken } from 'chevrotain';
import { ParseError } from '../problem.js';
import type { SourceFile } from '../source.js';
import type { Command, Explain, Insert, Name, Show, ShowCreate, Statement, StatementSet } from '../syntax/index.js';
import { Word } from '../tokens.js';
import type { Rule } from './base.js';
import { DefinitionGrammar } from './definitions.js';
import { A_QUERY, A_STATEMENT, Mismatch } from './expectations.js';

const EXPLAIN_DETAILS = ['CHANGELOG_MODE', 'ESTIMATED_COST', 'JSON_EXECUTION_PLAN', 'PLAN_ADVICE'];
const COMMANDS = { END: 'end', HELP: 'help', CLEAR: 'clear', QUIT: 'quit', EXIT: 'quit' } as const;
const LISTS = {
  TABLES: 'tables',
  VIEWS: 'views',
  CATALOGS: 'catalogs',
  DATABASES: 'databases',
  COLUMNS: 'columns',
} as const;

/** The whole grammar. */
export class StatementGrammar extends DefinitionGrammar {
  /** Validation takes longer than a lab step, so only a test asks for it. */
  constructor({ validate }: { validate: boolean }) {
    super(validate);
    this.performSelfAnalysis();
  }

  /** Throws a ParseError for a problem whose cause a rule knows. */
  read(source: SourceFile, tokens: IToken[]): Statement | Mismatch {
    this.input = tokens;
    this.source = source;
    this.nesting = 0;
    this.queryHints = [];
    this.looseRows.clear();
    try {
      const statement = this.statement();
      const [error] = this.errors;
      if (error) return new Mismatch(error.token, error.message);
      this.refuseWhatWouldBeLost(statement);
      return statement;
    } catch (error) {
      if (error instanceof Mismatch) return error;
      throw error;
    }
  }

  private refuseWhatWouldBeLost(statement: Statement): void {
    const [row] = this.looseRows;
    if (row) throw new ParseError({ cause: 'unsupported', range: row.range, detail: 'A ROW value' });
    const [hint] = statement.kind === 'explain' ? this.queryHints : [];
    if (hint) throw new ParseError({ cause: 'unsupported', range: hint.range, detail: 'EXPLAIN of a query hint' });
  }

  private readonly statement: Rule<Statement> = this.define('statement', () => {
    const first = this.LA(1);
    const command = (command: Command['command']): Command => ({ kind: 'command', command, range: this.since(first) });
    const statement = this.OR<Statement>({
      ERR_MSG: A_STATEMENT,
      DEF: [
        { ALT: () => this.rule(this.job) },
        { ALT: () => this.rule(this.create) },
        { ALT: () => this.rule(this.drop) },
        { ALT: () => this.rule(this.explain) },
        { ALT: () => this.rule(this.show) },
        this.on('SET', () => {
          const option = this.OPTION(() => this.rule(this.keyValue));
          return { kind: 'set', option, unquoted: false, range: this.since(first) };
        }),
        this.on('RESET', () => {
          const key = this.OPTION1(() => this.rule(this.string));
          return { kind: 'reset', key, unquoted: false, range: this.since(first) };
        }),
        this.on('USE', () => {
          const object = this.accept('CATALOG') ? 'catalog' : 'database';
          return { kind: 'use', object, path: this.rule(this.path), range: this.since(first) };
        }),
        this.on('BEGIN', () => {
          this.take('STATEMENT', 'SET');
          return command('beginStatementSet');
        }),
        this.when(
          () => this.sees('DESCRIBE', 'DESC'),
          () => {
            this.token(Word);
            this.accept('EXTENDED');
            return { kind: 'describe', path: this.rule(this.path), range: this.since(first) };
          },
        ),
        this.when(
          () => this.peek() in COMMANDS,
          () => command(COMMANDS[this.oneOf('END', 'HELP', 'CLEAR', 'QUIT', 'EXIT')]),
        ),
      ],
    });
    this.accept(';');
    this.token(EOF);
    return statement;
  });

  /** What EXECUTE and EXPLAIN may stand before. */
  private readonly job: Rule<Explain['target']> = this.define('job', () => {
    const first = this.LA(1);
    this.accept('EXECUTE');
    return this.OR<Explain['target']>({
      ERR_MSG: A_QUERY,
      DEF: [
        { ALT: () => ({ kind: 'query', query: this.rule(this.query), range: this.since(first) }) },
        { ALT: () => this.rule(this.insert) },
        this.when(
          () => this.peek(0) !== '',
          () => this.rule(this.statementSet),
        ),
      ],
    });
  });

  private readonly explain: Rule<Explain> = this.define('explain', () => {
    const first = this.LA(1);
    this.take('EXPLAIN');
    const details = this.OPTION({
      GATE: () => this.sees(...EXPLAIN_DETAILS),
      DEF: () => this.list(this.explainDetail),
    });
    this.ACTION(() => {
      const repeated = details?.find(({ text }, index) => details.findIndex((each) => each.text === text) < index);
      if (repeated) this.refuse('repeatedExplainDetail', repeated.range);
    });
    this.after(
      'PLAN',
      () => this.take('FOR'),
      () => !details,
    );
    return { kind: 'explain', details: details ?? [], target: this.rule(this.job), range: this.since(first) };
  });

  private readonly explainDetail: Rule<Name> = this.define('explainDetail', () => {
    const range = this.rangeOf(this.LA(1));
    return { text: this.oneOf(...EXPLAIN_DETAILS), range };
  });

  private readonly insert: Rule<Insert> = this.define('insert', () => {
    const first = this.LA(1);
    this.take('INSERT');
    const overwrite = this.oneOf('INTO', 'OVERWRITE') === 'OVERWRITE';
    const table = this.rule(this.path);
    if (this.sees('/*+')) this.refuse('unsupported', this.rangeOf(this.LA(1)), 'A hint on the table of an INSERT');
    const columns = this.OPTION({ GATE: () => !this.seesSubquery(), DEF: () => this.rule(this.names) });
    return { kind: 'insert', table, overwrite, columns, query: this.rule(this.query), range: this.since(first) };
  });

  private readonly statementSet: Rule<StatementSet> = this.define('statementSet', () => {
    const first = this.LA(1);
    const inserts: Insert[] = [];
    this.take('STATEMENT', 'SET', 'BEGIN');
    this.AT_LEAST_ONE({
      ERR_MSG: 'INSERT',
      DEF: () => {
        inserts.push(this.rule(this.insert));
        this.take(';');
      },
    });
    this.take('END');
    return { kind: 'statementSet', inserts, range: this.since(first) };
  });

  private readonly show: Rule<Show | ShowCreate> = this.define('show', () => {
    const first = this.LA(1);
    this.take('SHOW');
    return this.OR<Show | ShowCreate>({
      ERR_MSG: 'TABLES or VIEWS',
      DEF: [
        this.on('CREATE', () => {
          const object = this.oneOf('TABLE', 'VIEW') === 'TABLE' ? 'table' : 'view';
          return { kind: 'showCreate', object, path: this.rule(this.path), range: this.since(first) };
        }),
        this.on('CURRENT', () => {
          const what = this.oneOf('CATALOG', 'DATABASE') === 'CATALOG' ? 'currentCatalog' : 'currentDatabase';
          return { kind: 'show', what, range: this.since(first) };
        }),
        {
          ALT: () => {
            const what = LISTS[this.oneOf('TABLES', 'VIEWS', 'CATALOGS', 'DATABASES', 'COLUMNS')];
            this.expect(() => what !== 'columns' || this.sees('FROM', 'IN'), 'FROM');
            const from = this.OPTION1({
              GATE: () => this.sees('FROM', 'IN'),
              DEF: () => {
                this.token(Word);
                return this.rule(this.path);
              },
            });
            const like = this.OPTION(() => {
              const negated = this.accept('NOT');
              this.take('LIKE');
              return { pattern: this.rule(this.string), negated };
            });
            return { kind: 'show', what, from, like, range: this.since(first) };
          },
        },
      ],
    });
  });
}
