import { transact, type Transaction } from './database.js';
import type { KeptFile } from './records.js';

export interface PreferencesOwner {
  readonly game: string;
  /** False under `no-save`, when everything lasts only as long as the element. */
  persists(): boolean;
  changed(): void;
}

function sameBytes(first: KeptFile | undefined, second: KeptFile | undefined): boolean {
  const ours = new Uint8Array(first?.bytes ?? []);
  const theirs = new Uint8Array(second?.bytes ?? []);
  return ours.length === theirs.length && ours.every((byte, at) => byte === theirs[at]);
}

/** A player's settings and files for one game, shared by every page of the site. */
export class Preferences {
  readonly #values = new Map<string, unknown>();
  readonly #files = new Map<string, KeptFile | undefined>();

  constructor(private readonly owner: PreferencesOwner) {}

  async load(): Promise<void> {
    if (!this.owner.persists()) return;
    const settings = await transact(['settings'], 'readonly', (transaction) =>
      transaction.objectStore('settings').index('game').getAll(this.owner.game),
    );
    for (const { name, value } of settings) this.#values.set(name, value);
  }

  /** The stored value if it is of the same type as `fallback`. */
  get(name: string, fallback: boolean): boolean;
  get(name: string, fallback: number): number;
  get(name: string, fallback: string): string;
  get(name: string, fallback: unknown): unknown {
    const value = this.#values.get(name);
    return typeof value === typeof fallback ? value : fallback;
  }

  set(name: string, value: boolean | number | string): void {
    if (this.#values.get(name) === value) return;
    this.#values.set(name, value);
    this.owner.changed();
    if (!this.owner.persists()) return;
    // The setting holds for this visit in any case, and the autosave reports failing storage.
    transact(['settings'], 'readwrite', (transaction) =>
      transaction.objectStore('settings').put({ game: this.owner.game, name, value }),
    ).catch(() => undefined);
  }

  /** Gives `fallback` if storage fails, which a caller may need to tell from there being no file. */
  async readFile(name: string, fallback?: KeptFile): Promise<KeptFile | undefined> {
    if (this.#files.has(name) || !this.owner.persists()) return this.#files.get(name);
    return transact(['files'], 'readonly', (transaction) =>
      transaction.objectStore('files').get([this.owner.game, name]),
    ).catch(() => fallback);
  }

  /** Keeps a file, or forgets it. If storage fails this rejects, and the file lasts for this visit. */
  async keepFile(name: string, file: KeptFile | undefined): Promise<void> {
    this.#files.set(name, file);
    if (!this.owner.persists()) return;
    await transact(['files'], 'readwrite', (transaction) => this.#put(transaction, name, file));
    // From here storage is the one copy, so a change made in another tab is seen.
    if (this.#files.get(name) === file) this.#files.delete(name);
  }

  /**
   * For a file that is edited, where another tab's work must not be written over: stores `file` only
   * if `known` is still what is stored, and says whether it did. If storage fails this rejects.
   */
  async replaceFile(
    name: string,
    known: KeptFile | undefined,
    file: KeptFile | undefined,
  ): Promise<boolean> {
    if (!this.owner.persists()) {
      this.#files.set(name, file);
      return true;
    }
    this.#files.delete(name);
    return transact(['files'], 'readwrite', async (transaction) => {
      const stored = await transaction.objectStore('files').get([this.owner.game, name]);
      const unchanged = sameBytes(stored, known);
      if (unchanged) await this.#put(transaction, name, file);
      return unchanged;
    });
  }

  #put(transaction: Transaction<'readwrite'>, name: string, file?: KeptFile): Promise<unknown> {
    const { game } = this.owner;
    const files = transaction.objectStore('files');
    return file ? files.put({ ...file, game, name }) : files.delete([game, name]);
  }
}
