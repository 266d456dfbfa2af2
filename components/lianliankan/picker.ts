import { GameError } from '../../workers/core/contract.js';
import { SOUNDS } from './audio/sounds.js';
import { isOpen, type GameShell } from './shell.js';
import type { Tile } from './tiles.js';

export type Mismatch = 'different-faces' | 'no-path';

export interface PickerOwner {
  changed(): void;
  mismatched(why: Mismatch, tiles: readonly Tile[]): void;
}

/** The player's selection. The engine judges each second tile. */
export class Picker {
  /** Whether the next pair is to be bombed rather than joined. */
  armed = false;
  #selected: Tile | undefined;
  #picks = Promise.resolve();

  constructor(
    private readonly shell: GameShell,
    private readonly owner: PickerOwner,
  ) {}

  get selected(): Tile | undefined {
    return this.#selected?.gone ? undefined : this.#selected;
  }

  /** Picks wait their turn as tiles, not cells, so none is lost or lands wrong after a slide. */
  pick(tile: Tile): void {
    this.#picks = this.#picks.then(() => this.#take(tile));
  }

  toggleBomb(): void {
    const { notices, t } = this.shell;
    this.armed = !this.armed;
    notices.narrate(t(this.armed ? 'prompt.bomb' : 'said.disarmed'));
    this.owner.changed();
  }

  /** Returns false if there was nothing to let go of. */
  letGo(): boolean {
    const held = this.armed || this.selected !== undefined;
    this.armed = false;
    this.#select(undefined);
    return held;
  }

  #select(tile: Tile | undefined): void {
    this.#selected = tile;
    this.owner.changed();
  }

  async #take(tile: Tile): Promise<void> {
    const { shell, selected: first } = this;
    if (tile.gone || !isOpen(shell)) return;
    if (!first || first === tile) {
      shell.sound.play(first ? SOUNDS.letGo : SOUNDS.pick);
      this.#select(first ? undefined : tile);
      return;
    }
    try {
      // Not `shell.act`: tiles that do not join are part of play, and no error to tell the site of.
      const type = this.armed ? 'bomb' : 'match';
      await shell.play.engine.call('act', { type, a: first.cell, b: tile.cell });
    } catch (error) {
      const code = error instanceof GameError && error.code;
      if (code === 'different-faces' || code === 'no-path') {
        this.#select(tile);
        this.owner.mismatched(code, [first, tile]);
      } else if (isOpen(shell)) shell.troubles.report(error);
    }
  }
}
