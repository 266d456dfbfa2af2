import type { Card, GameEvent, PlayerView } from '../../../workers/tycoon/contract.js';
import type { Context, View } from '../context.js';
import { Animations } from './animations.js';
import type { Journal } from './journal.js';

/** Time to draw the end of a showing that was cut short. With the next event, it would stall a phone. */
const CATCHING_UP_MS = 60;

/**
 * Plays events out one at a time. What is on show starts as the last view, is brought forward by
 * each event in turn, and ends as the new view.
 */
export class Director {
  declare shown: View;
  /** The card last drawn and the square last landed on. Each stays up until the next throw. */
  card: Card | undefined;
  landing: number | undefined;
  /** The seat whose token is on its way. */
  walking: number | undefined;

  readonly #animations: Animations;
  #waiting: GameEvent[] = [];
  /** Stands for the showing under way, so that one that has been cut short knows to stop. */
  #showing: object | undefined;

  constructor(
    private readonly context: Context,
    private readonly journal: Journal,
  ) {
    this.#animations = new Animations(context);
  }

  get busy(): boolean {
    return this.#showing !== undefined;
  }

  reset(): void {
    this.#waiting = [];
    this.card = this.landing = undefined;
    this.#settle();
  }

  /** Shows events, which lead from `before` to the context's view. */
  present(events: readonly GameEvent[], before: View): Promise<void> | undefined {
    const { shell } = this.context;
    // A tick of the clock brings no events, and must not cut a showing short.
    if (events.length === 0 && this.busy) return undefined;
    const interrupting = this.busy;
    if (interrupting) this.skip();
    this.shown = { ...before, players: [...before.players], squares: [...before.squares] };
    this.#waiting = [...events];
    if (events.length > 0 && !shell.computers.hurried) return this.#play(interrupting);
    this.skip();
    return undefined;
  }

  /** Goes straight to the end of what is being shown. */
  skip(): void {
    for (const event of this.#waiting.splice(0)) this.#advance(event);
    if (this.busy) this.context.shell.motion.finish();
    this.#settle();
  }

  async #play(interrupting: boolean): Promise<void> {
    const { shell } = this.context;
    const showing = (this.#showing = {});
    if (interrupting) await shell.motion.wait(CATCHING_UP_MS);
    for (let event; this.#showing === showing && (event = this.#waiting.shift());) {
      this.#advance(event);
      this.walking = event.type === 'moved' || event.type === 'jailed' ? event.player : undefined;
      await shell.refreshed();
      if (this.#showing === showing) await this.#animations.play(event);
    }
    if (this.#showing === showing) this.#settle();
  }

  #settle(): void {
    this.shown = this.context.view;
    this.#showing = this.walking = undefined;
    this.context.shell.refresh();
  }

  #advance(event: GameEvent): void {
    const { shown } = this;
    this.journal.add(event);
    switch (event.type) {
      case 'turn':
        shown.turn = event.player;
        break;
      case 'rolled':
        shown.dice = event.dice;
        this.card = this.landing = undefined;
        break;
      case 'moved':
      case 'jailed':
        this.#change(event.player, { position: event.to, jailed: event.type === 'jailed' });
        this.landing = event.to;
        break;
      case 'released':
        this.#change(event.player, { jailed: false });
        break;
      case 'bankrupt':
        this.#change(event.player, { bankrupt: true });
        break;
      case 'paid':
        this.#credit(event.from, -event.amount);
        this.#credit(event.to, event.amount);
        break;
      case 'card-drawn':
        this.card = event.card;
        break;
      case 'bid':
        if (shown.decision?.type === 'auction')
          shown.decision = { ...shown.decision, leader: event.player, bid: event.amount };
        break;
      case 'auction-won':
        shown.decision = null;
        if ('square' in event.lot) this.#handOver(event.lot.square);
        break;
      case 'bought':
        this.#handOver(event.square);
        break;
      case 'built':
      case 'sold':
      case 'mortgaged':
      case 'redeemed':
      case 'deed-moved':
        shown.squares[event.square] = this.context.square(event.square);
    }
  }

  #handOver(square: number): void {
    this.shown.squares[square] = this.context.square(square);
    this.card = undefined;
    this.landing = square;
  }

  #change(seat: number, changes: Partial<PlayerView>): void {
    const player = this.shown.players[seat];
    if (player) this.shown.players[seat] = { ...player, ...changes };
  }

  #credit(seat: number | null, amount: number): void {
    if (seat !== null) this.#change(seat, { cash: (this.shown.players[seat]?.cash ?? 0) + amount });
  }
}
