import type { PageContent } from '../content.js';
import { type Bytes, fromBase64 } from './bytes.js';

const STORE = 'files';

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The page's data, and the user's own files over it. Those are kept in IndexedDB, since they can be large. */
export class DataFiles {
  readonly given: ReadonlyMap<string, Bytes>;
  readonly own = new Map<string, Bytes>();

  constructor(
    data: PageContent['data'],
    private readonly databaseName: string,
    private readonly onUnsaved: () => void,
  ) {
    this.given = new Map(Object.entries(data).map(([path, base64]) => [path, fromBase64(base64)]));
  }

  get all(): Record<string, Bytes> {
    return Object.fromEntries([...this.given, ...this.own]);
  }

  load(): Promise<void> {
    return this.transact('readonly', async (store) => {
      const [names, contents] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
      for (const [i, name] of names.entries()) this.own.set(String(name), contents[i]);
    });
  }

  put(name: string, bytes: Bytes): Promise<void> {
    this.own.set(name, bytes);
    return this.transact('readwrite', (store) => settled(store.put(bytes, name)));
  }

  remove(name: string): Promise<void> {
    this.own.delete(name);
    return this.transact('readwrite', (store) => settled(store.delete(name)));
  }

  private async transact(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<unknown>): Promise<void> {
    try {
      const opening = indexedDB.open(this.databaseName);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      const database = await settled(opening);
      const transaction = database.transaction(STORE, mode);
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      await Promise.all([use(transaction.objectStore(STORE)), committed]).finally(() => database.close());
    } catch {
      this.onUnsaved();
    }
  }
}
