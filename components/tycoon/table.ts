import { html } from 'lit';
import type { EventOf, Values } from '../../workers/core/contract.js';
import type { GameEvent, Options, Tycoon } from '../../workers/tycoon/contract.js';
import { icons, type Closing, type MenuItem, type Table } from '../core/index.js';
import { BoardFiles } from './board-files.js';
import { board, stepRing } from './board/ring.js';
import { showcase } from './board/showcase.js';
import { Unfolding } from './board/unfolding.js';
import { closing } from './closing.js';
import { Context, type TycoonShell, type View } from './context.js';
import { cover } from './cover.js';
import { AuctionPanel } from './desk/auction.js';
import { Desk } from './desk/desk.js';
import { promptFor } from './desk/prompt.js';
import { resign } from './dialogs/player.js';
import { Windows } from './dialogs/windows.js';
import { help } from './help.js';
import { Hold } from './hold.js';
import { playerPanels } from './players.js';
import { Previews } from './previews.js';
import { Director } from './show/director.js';
import { Journal } from './show/journal.js';
import { sentence } from './show/sentences.js';

const FEED_LINES = 28;
const DELAY_MS = { throw: 650, auction: 250, other: 800 };

function isGameEvent(event: EventOf<Tycoon>): event is GameEvent {
  return event.type !== 'paused' && event.type !== 'resumed';
}

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Tycoon's table. It wires the parts together, and answers core for them. */
export class TycoonTable implements Table<Tycoon> {
  readonly cover = cover;
  readonly #context: Context;
  readonly #journal: Journal;
  readonly #director: Director;
  readonly #hold: Hold;
  readonly #windows: Windows;
  readonly #auction: AuctionPanel;
  readonly #desk: Desk;
  readonly #boardFiles: BoardFiles;
  readonly #unfolding: Unfolding;

  constructor(private readonly shell: TycoonShell) {
    const context = (this.#context = new Context(shell));
    const journal = (this.#journal = new Journal(context));
    const director = (this.#director = new Director(context, journal));
    const hold = (this.#hold = new Hold(context));
    const previews = new Previews(context);
    const windows = (this.#windows = new Windows(context, { previews, hold, journal }));
    this.#auction = new AuctionPanel(context, previews);
    this.#desk = new Desk(context, { director, journal, hold, windows, previews });
    this.#boardFiles = new BoardFiles(context);
    this.#unfolding = new Unfolding(shell);
  }

  render(): unknown {
    const context = this.#context;
    const { shown } = this.#director;
    return html`<div class="tycoon">
      ${playerPanels(context, shown, (seat) => this.#windows.player(seat))}
      ${board(context, this.#director, this.#unfolding.laid)}
      ${showcase(context, this.#director, this.#auction, this.#unfolding)} ${this.#desk.render()}
      <div class="feed" inert>${this.#journal.render(FEED_LINES)}</div>
    </div>`;
  }

  reset(view: View): void {
    this.#context.reset(view);
    this.#hold.wanted = false;
    this.#director.reset();
    void this.#journal.restart();
    this.#announce([]);
  }

  present(happened: EventOf<Tycoon>[], view: View): Promise<void> | undefined {
    const context = this.#context;
    const before = context.view;
    const events = happened.filter(isGameEvent);
    context.view = view;
    this.#hold.follow();
    if (events.length > 0) this.#announce(events);
    return this.#director.present(events, before);
  }

  updated(): void {
    this.#unfolding.advance();
  }

  engineStarted(): void {
    void this.#boardFiles.recall();
  }

  keydown(event: KeyboardEvent): boolean {
    const context = this.#context;
    const { key, repeat } = event;
    if (context.view.status === 'paused') return false;
    if (key === 'Escape' && context.selected !== undefined) context.select(undefined);
    else if (key === 'Enter' || key === ' ') this.shell.find('.desk [data-main]')?.click();
    else return stepRing(context, event) || (!repeat && this.#desk.useKey(key));
    return true;
  }

  status({ round, maxRounds, timeLeft }: View): string {
    const rounds = this.#context.say(maxRounds === null ? 'round' : 'round-of', {
      round,
      maxRounds,
    });
    // The clock goes first, since a phone cuts the line short.
    return timeLeft === null ? rounds : `${clock(timeLeft)} · ${rounds}`;
  }

  menu(): MenuItem[] {
    const context = this.#context;
    const { say } = context;
    const exportBoard = {
      icon: icons.download,
      label: say('files.export-board'),
      run: () => this.#boardFiles.export(),
    };
    const actor = this.shell.screen === 'table' && context.live ? context.actor : undefined;
    if (actor === undefined) return [exportBoard];
    return [
      {
        icon: icons.computer,
        label: say('player.hand-over'),
        run: () => this.#windows.player(actor),
      },
      { icon: icons.flag, label: say('move.resign'), run: () => void resign(context, actor) },
      exportBoard,
    ];
  }

  setup(): unknown {
    return this.#boardFiles.render();
  }

  help(options: Options): unknown {
    return help(this.#context, options);
  }

  closing(): Closing {
    return closing(this.#context);
  }

  errorValues(_code: string, values: Values): Values {
    return this.#context.worded(values);
  }

  computerDelay({ decision }: View): number {
    return decision?.type === 'throw' || decision?.type === 'auction'
      ? DELAY_MS[decision.type]
      : DELAY_MS.other;
  }

  disconnected(): void {
    if (this.#director.busy) this.#director.skip();
  }

  /** Narrates events and the prompt that follows, and makes sure that a person sees what concerns them. */
  #announce(events: readonly GameEvent[]): void {
    const context = this.#context;
    const { notices } = this.shell;
    const { view, people } = context;
    const lines = events.map((event) => sentence(context, event));
    if (view.decision && people.includes(view.decision.player)) {
      lines.push(promptFor(context, view.decision));
      if (view.decision.type !== 'throw') context.selected = undefined;
    }
    if (lines.length > 0) notices.narrate(lines.filter(Boolean).join(' '));
    for (const event of events) {
      if (event.type === 'rejected' && event.reason && people.includes(event.offer.from))
        notices.show({ text: () => sentence(context, event) });
    }
  }
}
