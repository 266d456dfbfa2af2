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

const FILE_NAME = 'breakout-levels.json';
const KEPT_AS = 'levels';
const PUT_ASIDE_AS = 'levels-unreadable';
const CHANNEL = 'parlour-breakout-levels';
const UNDO_DEPTH = 100;

const isEngineGone = (error: unknown) =>
  error instanceof GameError && /^(not-connected|engine-)/.test(error.code);

/** The same for a level as it was edited and as it is read back. */
const fingerprint = ({ name, author, seconds, bricks, bonuses }: Level) =>
  JSON.stringify([name.trim(), author, seconds, bricks, bonuses]);

function checkCount({ length }: Level[]): void {
  const max = LEVEL_LIMITS.count;
  if (length > max) throw gameError({ code: 'too-many-levels', max }, errors);
}

/** The player's own levels, kept on the device after every change and shared by its tabs. */
export class Library {
  #levels: Level[] = [];
  #earlier: Level[][] = [];
  /** What this tab last read or wrote. */
  #stored = { levels: this.#levels, text: '' };
  #syncing = Promise.resolve();
  #otherTabs: BroadcastChannel | undefined;

  constructor(private readonly shell: BreakoutShell) {}

  get levels(): Level[] {
    return this.#levels;
  }

  /** Reads the stored levels, and follows other tabs' changes to them until `close`. */
  open(): void {
    this.close();
    this.#otherTabs = new BroadcastChannel(CHANNEL);
    this.#otherTabs.onmessage = () => this.sync();
    void this.sync();
  }

  close(): void {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
  }

  /** Takes in what another tab has stored, and then stores this tab's changes. */
  sync(): Promise<void> {
    return (this.#syncing = this.#syncing
      .then(() => this.#read())
      .then(() => this.#write())
      .catch((error: unknown) => {
        // The next engine to start will sync again.
        if (!isEngineGone(error)) this.shell.report(error);
      }));
  }

  /** A stored file that would not open, and was put aside so that nothing is written over it. */
  unreadable(): Promise<KeptFile | undefined> {
    return this.shell.preferences.readFile(PUT_ASIDE_AS);
  }

  /** Changes the levels for now, as in the middle of a brush stroke. `sync` stores them. */
  change(levels: Level[], { undoable = true } = {}): void {
    checkCount(levels);
    if (undoable) this.#earlier = [...this.#earlier.slice(1 - UNDO_DEPTH), this.#levels];
    this.#show(levels);
  }

  undo(): void {
    this.#show(this.#earlier.pop() ?? this.#levels);
    void this.sync();
  }

  /** Adds a file's levels after the player's own. A file that is refused changes nothing. */
  async import(bytes: ArrayBuffer): Promise<LevelSet> {
    const set = await this.shell.query('parseLevels', bytes);
    this.change([...this.#levels, ...set.levels]);
    void this.sync();
    return set;
  }

  export(): void {
    download(FILE_NAME, writeLevels(this.#levels));
  }

  async #read(): Promise<void> {
    const file = await this.shell.preferences.readFile(KEPT_AS);
    const text = new TextDecoder().decode(file?.bytes);
    if (text === this.#stored.text) return;
    const levels = file ? await this.#parse(file) : [];
    const known = new Set(this.#stored.levels.map(fingerprint));
    const theirs = levels.filter((level) => !known.has(fingerprint(level)));
    // Where both tabs have made changes, neither's are dropped: a level may then be there twice.
    const merged = this.#levels === this.#stored.levels ? levels : [...this.#levels, ...theirs];
    checkCount(merged);
    this.#stored = { levels, text };
    // Undoing would take away the other tab's work.
    this.#earlier = [];
    this.#show(merged);
  }

  async #parse(file: KeptFile): Promise<Level[]> {
    try {
      return (await this.shell.query('parseLevels', file.bytes)).levels;
    } catch (error) {
      if (isEngineGone(error)) throw error;
      await this.shell.preferences.keepFile(PUT_ASIDE_AS, file);
      return [];
    }
  }

  async #write(): Promise<void> {
    const levels = this.#levels;
    if (levels === this.#stored.levels) return;
    const text = levels.length > 0 ? writeLevels(levels) : '';
    const bytes = new TextEncoder().encode(text).buffer;
    this.#stored = { levels, text };
    await this.shell.preferences.keepFile(
      KEPT_AS,
      text ? { fileName: FILE_NAME, bytes } : undefined,
    );
    this.#otherTabs?.postMessage(null);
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
