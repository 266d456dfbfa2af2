import type { TycoonShell } from '../context.js';
import { RING } from './geometry.js';

const SQUARES_A_FRAME = 4;

/** Lays a new board's pictures out a few to a frame: forty at once would stall a slow phone. */
export class Unfolding {
  /** How many squares have their faces. */
  laid = 0;
  #frameAsked = false;

  constructor(private readonly shell: TycoonShell) {}

  /** Called after every render. */
  advance(): void {
    if (this.shell.screen !== 'table') this.laid = 0;
    else if (this.laid < RING && !this.#frameAsked) {
      this.#frameAsked = true;
      requestAnimationFrame(() => {
        this.#frameAsked = false;
        this.laid += SQUARES_A_FRAME;
        this.shell.refresh();
      });
    }
  }
}
