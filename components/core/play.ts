import {
  gameError,
  isRecord,
  type FileContent,
  type GameTypes,
  type OptionValues,
  type ReplayPosition,
  type Update,
} from '../../workers/core/contract.js';
import { EngineLink } from './engine/link.js';
import type { EngineSource } from './engine/start.js';
import type { Emit } from './events.js';
import type { Autosave } from './storage/autosave.js';
import type { Slot } from './storage/records.js';

export interface PlayOwner<T extends GameTypes> {
  readonly emit: Emit<T>;
  /** A digest of the options that the site asks for now. */
  origin(): string;
  shown(update: Update<T>): void;
  engineStarted(): void;
}

/** The game that an element is playing: what its engine last said, saved and announced. */
export class Play<T extends GameTypes> {
  readonly engine: EngineLink<T>;
  latest: Update<T> | undefined;
  setup: Update<T>['setup'];
  /** The slot whose game is being resumed. */
  #resuming: Slot | undefined;
  #replayed: string | undefined;
  #leavingReplay = false;
  #startingTrial = false;

  constructor(
    source: EngineSource,
    private readonly autosave: Autosave,
    private readonly owner: PlayOwner<T>,
  ) {
    this.engine = new EngineLink<T>(source, {
      updated: (update, restoring) => this.#receive(update, restoring),
      lastSave: () => autosave.live?.text,
      engineStarted: () => {
        this.#replayed = undefined;
        owner.engineStarted();
      },
    });
  }

  get replaying(): boolean {
    return this.latest?.cause === 'replay';
  }

  start(options: OptionValues): Promise<void> {
    return this.engine.call('start', options);
  }

  /** Starts a game that only tries something out, such as a level in an editor. */
  async startTrial(options: OptionValues): Promise<void> {
    this.#startingTrial = true;
    await this.start(options).finally(() => (this.#startingTrial = false));
  }

  load(save: FileContent): Promise<void> {
    return this.engine.call('load', save);
  }

  /** Asking twice, as a double tap does, is no error. */
  async setPaused(paused: boolean): Promise<void> {
    const harmless = paused ? 'paused' : 'not-paused';
    await this.engine.call('act', { type: paused ? 'pause' : 'resume' }).catch((error: unknown) => {
      if (!isRecord(error) || error.code !== harmless) throw error;
    });
  }

  async resume(slot: Slot, text: string): Promise<void> {
    this.#resuming = slot;
    try {
      await this.load(text);
    } finally {
      this.#resuming = undefined;
    }
  }

  /** The game in play, even while a replay is on show. */
  async exportSave(): Promise<string> {
    if (!this.replaying) return this.engine.call('save');
    if (!this.autosave.live) throw gameError({ code: 'no-game' });
    return this.autosave.live.text;
  }

  async showPosition(save: string, index: number): Promise<ReplayPosition> {
    if (typeof save !== 'string') throw gameError({ code: 'not-a-save' });
    if (typeof index !== 'number' || Number.isNaN(index)) {
      throw gameError({ code: 'bad-request', detail: 'index must be a number' });
    }
    // The engine keeps the replay open, so a long save crosses to it once.
    const known = this.replaying && save === this.#replayed;
    const position = await this.engine.call('showPosition', known ? undefined : save, index);
    this.#replayed = save;
    return position;
  }

  /** Goes back to the game in play, or to no game. */
  async closeReplay(): Promise<void> {
    if (!this.replaying) return;
    const save = this.autosave.live?.text;
    if (save === undefined) {
      await this.engine.call('clear');
      this.latest = this.setup = undefined;
      return;
    }
    this.#leavingReplay = true;
    await this.load(save).finally(() => (this.#leavingReplay = false));
  }

  #receive(update: Update<T>, restoring: boolean): void {
    const { cause, view, events, setup, result } = update;
    const reloaded = cause === 'load' && (restoring || this.#leavingReplay);
    const arrived = setup && cause !== 'replay' && !reloaded ? setup : undefined;
    const slot = cause === 'load' ? this.#resuming : undefined;
    this.latest = update;
    this.setup = setup ?? this.setup;

    if (arrived) {
      this.autosave.begin(
        { seed: arrived.seed, mode: view.mode, origin: this.owner.origin() },
        slot,
        this.#startingTrial,
      );
    }
    // Merely opening a save must not write it, or a second tab would put the first behind.
    this.autosave.record(update, !reloaded && !slot);
    this.owner.shown(update);

    const { emit } = this.owner;
    if (arrived)
      emit('game-start', { view, ...structuredClone(arrived), resumed: cause === 'load' });
    else emit('game-change', { view, events });
    const save = result && (cause === 'move' || cause === 'start') && this.autosave.live?.text;
    if (save) emit('game-over', { view, save });
  }
}
