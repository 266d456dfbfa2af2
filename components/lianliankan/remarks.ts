import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Key } from './messages/en.js';
import type { GameShell } from './shell.js';

const READING_MS = 1800;

/** A few words beside the board, where core's notices would cover tiles. */
export class Remarks {
  #passing: Key | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly shell: GameShell) {}

  say(key: Key): void {
    this.clear();
    this.#passing = key;
    this.#timer = setTimeout(() => this.clear(), READING_MS);
    this.shell.notices.narrate(this.shell.t(key));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#passing = undefined;
    this.shell.refresh();
  }

  /** `standing` shows whenever nothing has just been said. */
  render(standing: Key | undefined): unknown {
    const key = this.#passing ?? standing;
    return key ? keyed(key, html`<p class="prompt remark">${this.shell.t(key)}</p>`) : nothing;
  }
}
