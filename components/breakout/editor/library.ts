import {
  errors,
  LEVEL_LIMITS,
  writeLevels,
  type Level,
  type LevelSet,
} from '../../../workers/breakout/contract.js';
import { GameError, gameError } from '../../../workers/core/contract.js';
import { download, type KeptFile } from '../../core/index.js';
import type { BreakoutShell } from '../shell.js';

export const LEVELS_FILE_NAME = 'breakout-levels.json';
const KEPT_AS = 'levels';
const UNDO_DEPTH = 100;

/** The player's own levels, kept on the device after every change. */
export class Library {
  #levels: Level[] = [];
  #earlier: Level[][] = [];
  /** A stored file that would not open. It is put aside before anything is written over it. */
  unreadable: KeptFile | undefined;
  #writes = Promise.resolve();

  constructor(private readonly shell: BreakoutShell) {}

  get levels(): Level[] {
    return this.#levels;
  }

  /** Reads what is stored, which another tab may have changed. */
  async load(): Promise<void> {
    const before = this.#levels;
    await this.#writes;
    const file = await this.shell.preferences.readFile(KEPT_AS);
    try {
      const { levels } = file ? await this.shell.query('parseLevels', file.bytes) : { levels: [] };
      if (this.#levels !== before || writeLevels(levels) === writeLevels(before)) return;
      this.#earlier = [];
      this.#show(levels);
    } catch (error) {
      const engineGone = error instanceof GameError && /^(not-connected|engine-)/.test(error.code);
      if (!engineGone) this.unreadable = file;
    }
  }

  /** Changes the levels for now, as in the middle of a brush stroke. `keep` stores them. */
  change(levels: Level[], { undoable = true } = {}): void {
    if (levels.length > LEVEL_LIMITS.count) {
      throw gameError({ code: 'too-many-levels', max: LEVEL_LIMITS.count }, errors);
    }
    if (undoable) this.#earlier = [...this.#earlier.slice(1 - UNDO_DEPTH), this.#levels];
    this.#show(levels);
  }

  undo(): void {
    this.#show(this.#earlier.pop() ?? this.#levels);
    this.keep();
  }

  /** Adds a file's levels after the player's own. A file that is refused changes nothing. */
  async import(bytes: ArrayBuffer): Promise<LevelSet> {
    const set = await this.shell.query('parseLevels', bytes);
    this.change([...this.#levels, ...set.levels]);
    this.keep();
    return set;
  }

  export(): void {
    download(LEVELS_FILE_NAME, writeLevels(this.#levels));
  }

  keep(): void {
    this.#writes = this.#writes
      .then(() => this.#write())
      .catch((error: unknown) => void this.shell.report(error));
  }

  async #write(): Promise<void> {
    const { preferences } = this.shell;
    if (this.unreadable) await preferences.keepFile(`${KEPT_AS}-unreadable`, this.unreadable);
    const bytes = new TextEncoder().encode(writeLevels(this.#levels)).buffer;
    const file = this.#levels.length > 0 ? { fileName: LEVELS_FILE_NAME, bytes } : undefined;
    await preferences.keepFile(KEPT_AS, file);
  }

  #show(levels: Level[]): void {
    const { setup, refresh } = this.shell;
    // A next game that is set up to play these levels follows them as they change.
    if (setup.values.levels === this.#levels) {
      setup.choose('levels', levels.length > 0 ? levels : undefined);
      setup.choose('startLevel', undefined);
    }
    this.#levels = levels;
    refresh();
  }
}
