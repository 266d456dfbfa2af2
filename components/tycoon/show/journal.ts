import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GameEvent } from '../../../workers/tycoon/contract.js';
import { token } from '../art.js';
import type { Context } from '../context.js';
import { sentence } from './sentences.js';

const KEPT = 300;

function newestTurnFirst(events: readonly GameEvent[]): GameEvent[] {
  const turns: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'turn') turns.unshift([]);
    turns[0]?.push(event);
  }
  return turns.flat();
}

/** The log. It keeps events rather than words, so that it follows a change of language. */
export class Journal {
  #events: GameEvent[] = [];
  #game = 0;

  constructor(private readonly context: Context) {}

  get latest(): string {
    const event = this.#events.at(-1);
    return event ? sentence(this.context, event) : '';
  }

  add(...events: GameEvent[]): void {
    this.#events = [...this.#events, ...this.#worded(events)].slice(-KEPT);
  }

  /** Starts afresh for another game, and asks the engine what has happened in it so far. */
  async restart(): Promise<void> {
    const { shell, view } = this.context;
    const game = ++this.#game;
    this.#events = [];
    if (view.moves === 0 || shell.replaying) return;
    // Without its past the log simply starts here.
    const past = await shell.query('journal', view.moves).catch(() => []);
    if (game !== this.#game) return;
    this.#events = [...this.#worded(past), ...this.#events].slice(-KEPT);
    shell.refresh();
  }

  /** The last `lines` lines: the newest turn first, and each turn in the order that it happened. */
  render(lines = KEPT): unknown {
    return guard([this.#events, this.context.shell.words], () => this.#list(lines));
  }

  #list(lines: number): unknown {
    const { context } = this;
    const { words } = context.shell;
    if (this.#events.length === 0) return html`<p class="quiet">${context.say('log.empty')}</p>`;
    const line = (event: GameEvent) =>
      html`<li>
        ${event.type === 'turn' ? html`${token(event.player)}<b>${sentence(context, event)}</b>` : sentence(context, event)}
      </li>`;
    return html`<ol class="journal" part="log">
      ${repeat(
        newestTurnFirst(this.#events.slice(-lines)),
        (event) => event,
        (event) => guard([words], () => line(event)),
      )}
    </ol>`;
  }

  #worded(events: readonly GameEvent[]): GameEvent[] {
    return events.filter((event) => sentence(this.context, event));
  }
}
