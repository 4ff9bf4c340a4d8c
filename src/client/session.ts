import type { SourceRange } from '../../grammar/source.js';
import type {
  Command,
  CreateTable,
  Explain,
  Insert,
  Query,
  ResetOption,
  SetOption,
  Statement,
} from '../../grammar/syntax/index.js';
import { Catalog } from '../catalog/catalog.js';
import { Settings } from '../catalog/settings.js';
import { client } from '../diagnostics/client.js';
import { fail, type Report } from '../diagnostics/diagnostic.js';
import { diagnosticOf } from '../diagnostics/failure.js';
import { general } from '../diagnostics/general.js';
import type { Host } from '../host.js';
import { bindCreateTableAs, bindInsert, bindQuery, prepareInsert } from '../planner/bind/index.js';
import { runCatalogStatement } from '../planner/bind/statements.js';
import type { PlanningContext, RuntimeMode } from '../planner/context.js';
import { estimateRowCounts, explainPlans } from '../planner/explain/index.js';
import type { LogicalNode } from '../planner/logical.js';
import type { JobOptions } from '../runtime/job.js';
import { STRING } from '../sql/types.js';
import { insertResult, type JobContext, planFor, queryResult } from './jobs.js';
import { parse } from './parse.js';
import type { Done, InsertResult, StatementResult } from './result.js';
import { placeOfStatement } from './statement-place.js';

export interface SessionOptions {
  readonly host: Host;
  /** As `-D` gives them. RESET goes back to these. */
  readonly settings?: Readonly<Record<string, string>>;
  /** Takes hints, and the failures of scripts. */
  readonly report: Report;
}

const DONE: Done = { kind: 'done' };

/** The tables, views and settings that a run of statements shares. */
export class Session {
  readonly host: Host;
  readonly report: Report;
  readonly catalog: Catalog;
  readonly settings: Settings;
  private statementSet: { readonly begin: SourceRange; readonly sinks: (() => LogicalNode)[] } | undefined;

  /** With `parent`, it starts from a copy of that session's state. */
  constructor({ host, settings = {}, report }: SessionOptions, parent?: Session) {
    this.host = host;
    this.report = report;
    this.catalog = parent?.catalog.clone() ?? new Catalog();
    this.settings = parent?.settings.clone() ?? Settings.of(settings, report);
  }

  /** The BEGIN STATEMENT SET that still waits for its END. */
  get openStatementSet(): SourceRange | undefined {
    return this.statementSet?.begin;
  }

  /** An independent session with the same tables, views and settings. */
  fork({ host = this.host, report = this.report }: Partial<Omit<SessionOptions, 'settings'>> = {}): Session {
    return new Session({ host, report }, this);
  }

  /** Applies DDL and SET, and plans a query or an insert without running it. Throws only SqlError. */
  execute(statement: SourceRange): StatementResult {
    const { settings } = this;
    const context: PlanningContext = {
      report: onceEach(this.report),
      // Read late, so that a bad value does not fail the SET that mends it.
      get mode(): RuntimeMode {
        return settings.mode;
      },
      get timeZone(): string {
        return settings.timeZone;
      },
    };
    try {
      return this.dispatch(parse(statement, context.report, context.mode), context);
    } catch (error) {
      fail(diagnosticOf(error, placeOfStatement(statement)));
    }
  }

  private dispatch(statement: Statement, context: PlanningContext): StatementResult {
    if (this.statementSet && statement.kind !== 'command') {
      if (statement.kind !== 'insert') fail(client.notAnInsert(statement.range));
      this.statementSet.sinks.push(prepareInsert(statement, this.catalog, context));
      return DONE;
    }
    switch (statement.kind) {
      case 'query':
        return queryResult(planFor(this.bindQuery(statement.query, context), context, 'client'), this.job(context));
      case 'insert':
        return this.insert([this.bindInsert(statement, context)], context);
      case 'statementSet':
        return this.insert(
          statement.inserts.map((insert) => this.bindInsert(insert, context)),
          context,
        );
      case 'explain':
        return this.explain(statement, context);
      case 'set':
        return this.set(statement);
      case 'reset':
        return this.reset(statement);
      case 'command':
        return this.command(statement, context);
      default: {
        if (statement.kind === 'createTable' && statement.query) return this.createTableAs(statement, context);
        const listing = runCatalogStatement(statement, this.catalog, context);
        return listing ? { kind: 'listing', ...listing } : DONE;
      }
    }
  }

  private bindQuery(query: Query, context: PlanningContext): LogicalNode {
    return bindQuery(query, this.catalog, context);
  }

  private bindInsert(insert: Insert, context: PlanningContext): LogicalNode {
    return bindInsert(insert, this.catalog, context);
  }

  private job({ report }: PlanningContext): JobContext {
    return { host: this.host, settings: this.settings.clone(), report };
  }

  private insert(sinks: readonly LogicalNode[], context: PlanningContext): InsertResult {
    const plans = sinks.map((sink) => planFor(sink, context, 'client'));
    return insertResult(plans, this.job(context));
  }

  private createTableAs(statement: CreateTable, context: PlanningContext): StatementResult {
    const { table, sink } = bindCreateTableAs(statement, this.catalog, context);
    const insert = this.insert([sink], context);
    return {
      ...insert,
      run: async (options?: JobOptions): Promise<void> => {
        await insert.run(options);
        this.catalog.add(table);
      },
    };
  }

  private explain({ details, target }: Explain, context: PlanningContext): StatementResult {
    const other = details.find(({ text }) => text !== 'CHANGELOG_MODE');
    if (other)
      fail(general.notSupported(other.range, `EXPLAIN ${other.text}`, 'Use EXPLAIN or EXPLAIN CHANGELOG_MODE.'));
    const roots =
      target.kind === 'query'
        ? [this.bindQuery(target.query, context)]
        : (target.kind === 'insert' ? [target] : target.inserts).map((insert) => this.bindInsert(insert, context));
    const plans = roots.map((root) => planFor(root, context, 'explain'));
    const showsChangelogMode = details.length > 0;
    const text = async (): Promise<string> =>
      explainPlans(plans, showsChangelogMode, await estimateRowCounts(plans, this.host.files));
    return { kind: 'explanation', plans, showsChangelogMode, text };
  }

  private set({ option }: SetOption): StatementResult {
    if (!option) {
      const columns = ['key', 'value'].map((name) => ({ name, type: STRING }));
      return { kind: 'listing', columns, rows: this.settings.list() };
    }
    this.settings.set(option.key.trim(), option.value.trim(), option.range, this.report);
    return DONE;
  }

  private reset({ key, unquoted, range }: ResetOption): Done {
    if (key !== undefined && unquoted) this.report(client.unquotedReset(range, key));
    this.settings.reset(key?.trim());
    return DONE;
  }

  private command({ command, range }: Command, context: PlanningContext): StatementResult {
    if (command === 'beginStatementSet') {
      if (this.statementSet) fail(client.notAnInsert(range));
      this.statementSet = { begin: range, sinks: [] };
      return DONE;
    }
    if (command !== 'end') return { kind: 'command', command };
    const { sinks } = this.statementSet ?? fail(client.endWithoutStatementSet(range));
    this.statementSet = undefined;
    return sinks.length > 0
      ? this.insert(
          sinks.map((bind) => bind()),
          context,
        )
      : DONE;
  }
}

/** A view or a table that a statement reads twice would otherwise give each of its hints twice. */
function onceEach(report: Report): Report {
  const seen = new Set<string>();
  return (diagnostic) => {
    const { code, message, at } = diagnostic;
    const identity = `${code} ${at && ('file' in at ? `${at.file}:${at.line}` : at.start)} ${message}`;
    if (seen.has(identity)) return;
    seen.add(identity);
    report(diagnostic);
  };
}
