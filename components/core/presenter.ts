import type { GameTypes, Update } from '../../workers/core/contract.js';
import type { Shell } from './shell.js';
import { melody } from './sound.js';
import { afterRecentFrame } from './tasks.js';

const FANFARE = melody([67, 72, 76, 79, 76, 79, 84], 0.11, { length: 0.45 });
const LAMENT = melody([67, 64, 60, 55], 0.2, { wave: 'sine' });

/** Hands each update to the table, and brings up the closing screen when the last has played out. */
export class Presenter<T extends GameTypes> {
  /** Whether the closing screen is up. The player can put it aside to look at the table. */
  closingShown = false;
  readonly #playing = new Set<Promise<void>>();

  constructor(private readonly shell: Shell<T>) {}

  /** Whether the table is still showing something that happened. */
  get busy(): boolean {
    return this.#playing.size > 0;
  }

  show({ cause, view, events, setup, result }: Update<T>): void {
    const { shell } = this;
    if (setup) {
      this.#playing.clear();
      shell.motion.finish();
      shell.table.reset?.(view);
      this.closingShown = view.status === 'over' && cause !== 'replay';
      return;
    }
    for (const { type } of events) {
      if (type === 'paused' || type === 'resumed') shell.notices.narrate(shell.t(type));
    }
    void this.#playOut(shell.table.present?.(events, view)).then(() => {
      if (result && cause === 'move' && shell.view === view) this.#close(result.won);
    });
  }

  async #playOut(presentation: Promise<void> | void): Promise<void> {
    if (presentation) {
      // A fault in an animation goes to the console, and must not hold up the game.
      const playing = presentation.catch(reportError);
      this.#playing.add(playing);
      await playing;
      await afterRecentFrame();
      this.#playing.delete(playing);
      this.shell.refresh();
    }
    await Promise.all(this.#playing);
  }

  #close(won: boolean): void {
    const { shell } = this;
    this.closingShown = true;
    shell.notices.withdraw(undefined);
    shell.refresh();
    if (!shell.view || !shell.lifecycle.active) return;
    shell.notices.narrate(shell.table.closing(shell.view).headline);
    shell.sound.play(won ? FANFARE : LAMENT);
    if (won) shell.effects.confetti();
  }
}
