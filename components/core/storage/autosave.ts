import type { GameError, GameTypes, Update } from '../../../workers/core/contract.js';
import { asGameError, pageError } from '../errors.js';
import { LiveSave } from './live-save.js';
import { digest, type Slot } from './records.js';
import { addResult } from './results.js';
import { addNamedSlot, currentSlotId, readSlot } from './slots.js';

export interface AutosaveOwner {
  readonly game: string;
  persists(): boolean;
  /** Called with what went wrong, and with nothing once writes succeed again. */
  storageChanged(trouble: GameError | undefined): void;
  conflicted(error: GameError): void;
}

/** Keeps an element's game in its slot, one write at a time and in order. */
export class Autosave {
  key = '';
  live: LiveSave | undefined;
  /** Settles when everything recorded so far has been written, or has failed to be. */
  written: Promise<void> = Promise.resolve();
  #unreadableRevision: string | undefined;
  #trial: LiveSave | undefined;
  /** Games with changes still to write, oldest first. */
  readonly #unwritten = new Set<LiveSave>();

  constructor(private readonly owner: AutosaveOwner) {}

  async readStored(): Promise<{ slot: Slot; text: string } | undefined> {
    return this.owner.persists() ? readSlot(currentSlotId(this.owner.game, this.key)) : undefined;
  }

  markUnreadable({ revision }: Slot): void {
    this.#unreadableRevision = revision;
  }

  /**
   * Begins the save of another game. Given the slot that it came from, it carries on there. A trial
   * replaces the trial before it, since a run of them would push real games out of the kept ones.
   */
  begin(about: { seed: string; mode: string; origin: string }, slot?: Slot, trial = false): void {
    const { key } = this;
    const { game } = this.owner;
    const id = currentSlotId(game, key);
    const info = {
      id,
      game,
      key,
      kind: 'current',
      name: '',
      savedAt: 0,
      status: 'playing',
    } as const;
    this.live = new LiveSave(
      { ...info, ...about, origin: slot?.origin ?? about.origin },
      slot?.revision,
      this.#unreadableRevision,
    );
    if (trial) this.live.supersedes = this.#trial;
    this.#trial = trial ? this.live : undefined;
  }

  record({ checkpoint, view, cause, result }: Update<GameTypes>, worthWriting: boolean): void {
    const { live } = this;
    if (!live || !checkpoint) return;
    live.record(checkpoint, view.status, worthWriting);
    if (!worthWriting || !this.owner.persists()) return;
    this.#unwritten.add(live);
    this.#enqueue(() => this.#writeGames());
    if (result && cause !== 'load') {
      const { game, key, mode, seed, savedAt: finishedAt } = live.info;
      const id = digest(live.text);
      this.#enqueue(() => addResult({ ...result, id, game, key, mode, seed, finishedAt }));
    }
  }

  async saveAs(name: string): Promise<void> {
    const { live } = this;
    if (live) await addNamedSlot({ ...live.info, savedAt: Date.now() }, name, live);
  }

  async #writeGames(): Promise<void> {
    for (const game of this.#unwritten) {
      // A game can change during its own write, and must be whole before the next takes its slot.
      while (game.changed) {
        if ((await game.write()) === 'conflict')
          this.owner.conflicted(pageError({ code: 'save-conflict' }));
      }
      this.#unwritten.delete(game);
    }
    this.owner.storageChanged(undefined);
  }

  #enqueue(write: () => Promise<void>): void {
    this.written = this.written
      .then(write)
      .catch((error: unknown) => this.owner.storageChanged(asGameError(error)));
  }
}
