import { autocompletion, closeBrackets } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { SQLDialect, sql } from '@codemirror/lang-sql';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { KEYWORDS } from '../../../grammar/keywords.js';
import type { Lint, Problem } from '../protocol.js';
import type { Draft } from './drafts.js';

const FLINK_SQL = SQLDialect.define({ keywords: KEYWORDS.join(' ').toLowerCase(), identifierQuotes: '`' });

const SEVERITIES: Record<Problem['kind'], Diagnostic['severity']> = {
  rejected: 'error',
  unsupported: 'error',
  finding: 'warning',
  hint: 'info',
  difference: 'warning',
};

/** Edits one draft at a time, and keeps each one's undo history. Tab leaves it, as on any other control. */
export class Editor {
  private readonly view = new EditorView();
  private readonly states = new Map<Draft, EditorState>();
  private readonly language = new Compartment();
  private schema: Lint['schema'] = {};
  private draft: Draft | undefined;

  get root(): HTMLElement {
    return this.view.dom;
  }

  open(draft: Draft): void {
    if (this.draft) this.states.set(this.draft, this.view.state);
    this.draft = draft;
    this.view.setState(
      this.states.get(draft) ?? EditorState.create({ doc: draft.text, extensions: this.extensionsFor(draft) }),
    );
    this.view.dispatch({ effects: this.language.reconfigure(this.sqlSupport()) });
    this.catchUp();
  }

  /** Takes over a change that was made elsewhere, as one edit that can be undone. */
  catchUp(): void {
    const { doc } = this.view.state;
    if (!this.draft || this.draft.text === doc.toString()) return;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: this.draft.text } });
  }

  complete(schema: Lint['schema']): void {
    if (JSON.stringify(schema) === JSON.stringify(this.schema)) return;
    this.schema = schema;
    this.view.dispatch({ effects: this.language.reconfigure(this.sqlSupport()) });
  }

  mark(problems: readonly Problem[], file: 'ddl' | 'script'): void {
    const marks = problems.flatMap(({ span, kind, message, fix }): Diagnostic[] =>
      span?.in === file
        ? [{ ...this.within(span), severity: SEVERITIES[kind], message: fix ? `${message}\n${fix}` : message }]
        : [],
    );
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  reveal(span: { from: number; to: number }): void {
    const { from, to } = this.within(span);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private within({ from, to }: { from: number; to: number }): { from: number; to: number } {
    const { length } = this.view.state.doc;
    return { from: Math.min(from, length), to: Math.min(to, length) };
  }

  private sqlSupport(): Extension {
    const tables = Object.keys(this.schema);
    const columns = [...new Set(Object.values(this.schema).flat())].map((label) => ({ label, type: 'property' }));
    const schema = [...tables.map((label) => ({ label, type: 'type' })), ...columns];
    return sql({ dialect: FLINK_SQL, upperCaseKeywords: true, schema });
  }

  private extensionsFor(draft: Draft): Extension {
    return [
      this.language.of([]),
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      // With nothing selected at first, Enter at the end of a line never takes a word that was not meant.
      autocompletion({ icons: false, selectOnOpen: false }),
      syntaxHighlighting(classHighlighter),
      placeholder('-- Write your query here.'),
      // The page runs the script on Mod-Enter.
      keymap.of([{ key: 'Mod-Enter', run: () => true }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorState.readOnly.of(draft.isFixed ?? false),
      EditorView.contentAttributes.of({ 'aria-label': draft.name }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) draft.text = state.doc.toString();
      }),
    ];
  }
}
