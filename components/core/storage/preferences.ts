import { transact } from './database.js';
import type { KeptFile } from './records.js';

export interface PreferencesOwner {
  readonly game: string;
  /** False under `no-save`, when everything lasts only as long as the element. */
  persists(): boolean;
  changed(): void;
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

  async readFile(name: string): Promise<KeptFile | undefined> {
    if (this.#files.has(name) || !this.owner.persists()) return this.#files.get(name);
    return transact(['files'], 'readonly', (transaction) =>
      transaction.objectStore('files').get([this.owner.game, name]),
    ).catch(() => undefined);
  }

  /** Keeps a file, or forgets it. If storage fails this rejects, and the file lasts for this visit. */
  async keepFile(name: string, file: KeptFile | undefined): Promise<void> {
    this.#files.set(name, file);
    if (!this.owner.persists()) return;
    const { game } = this.owner;
    await transact(['files'], 'readwrite', async (transaction) => {
      const files = transaction.objectStore('files');
      await (file ? files.put({ ...file, game, name }) : files.delete([game, name]));
    });
    // From here storage is the one copy, so a change made in another tab is seen.
    if (this.#files.get(name) === file) this.#files.delete(name);
  }
}
