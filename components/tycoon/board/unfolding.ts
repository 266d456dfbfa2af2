import { afterPaint } from '../../core/index.js';
import type { TycoonShell } from '../context.js';
import { RING } from './geometry.js';

const SQUARES_A_FRAME = 4;

/** Lays a new board's pictures out a few to a frame: forty at once would stall a slow phone. */
export class Unfolding {
  /** How many squares have their faces. */
  laid = 0;
  #frameAsked = false;

  constructor(private readonly shell: TycoonShell) {}

  /** True for the one frame after the last square, when a deed is laid out unseen. */
  get rehearsing(): boolean {
    return this.laid === RING + SQUARES_A_FRAME;
  }

  /** Called after every render. Off the page it waits, since each frame asked for keeps the element alive. */
  advance(): void {
    const { screen, lifecycle } = this.shell;
    if (screen !== 'table') this.laid = 0;
    else if (lifecycle.active && this.laid <= RING + SQUARES_A_FRAME && !this.#frameAsked) {
      this.#frameAsked = true;
      void afterPaint().then(() => {
        this.#frameAsked = false;
        this.laid += SQUARES_A_FRAME;
        this.shell.refresh();
      });
    }
  }
}
