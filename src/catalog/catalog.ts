import type { SourceRange } from '../../grammar/source.js';
import type { Query } from '../../grammar/syntax/index.js';
import type { Column } from '../sql/types.js';
import type { Table } from './table.js';

/** A view keeps its query's syntax, because each use plans it again under the runtime mode of that moment. */
export interface View {
  readonly kind: 'view';
  readonly name: string;
  readonly temporary: boolean;
  /** As they were when it was created. */
  readonly columns: readonly Column[];
  readonly query: Query;
  /** The query as SHOW CREATE VIEW prints it. */
  readonly text: string;
  /** The query's own names for `columns`. */
  readonly queryNames: readonly string[];
  readonly comment?: string;
  /** Its name in the CREATE statement. */
  readonly range: SourceRange;
}

export type CatalogEntry = Table | View;

/** The tables and views of the one database. A temporary entry hides a permanent one of its name. */
export class Catalog {
  private permanent = new Map<string, CatalogEntry>();
  private temporary = new Map<string, CatalogEntry>();

  clone(): Catalog {
    const copy = new Catalog();
    copy.permanent = new Map(this.permanent);
    copy.temporary = new Map(this.temporary);
    return copy;
  }

  find(name: string): CatalogEntry | undefined {
    return this.temporary.get(name) ?? this.permanent.get(name);
  }

  /** Looks among the temporary entries alone, or among the permanent ones alone. */
  findAmong(temporary: boolean, name: string): CatalogEntry | undefined {
    return this.entries(temporary).get(name);
  }

  /** The entries that are not hidden, by name, capitals first. */
  all(): CatalogEntry[] {
    return [...new Map([...this.permanent, ...this.temporary]).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  add(entry: CatalogEntry): void {
    this.entries(entry.temporary).set(entry.name, entry);
  }

  remove(entry: CatalogEntry): void {
    this.entries(entry.temporary).delete(entry.name);
  }

  private entries(temporary: boolean): Map<string, CatalogEntry> {
    return temporary ? this.temporary : this.permanent;
  }
}
