import type { OfferView } from '../../../workers/tycoon/contract.js';
import type { Dialog } from '../../core/index.js';
import type { Context } from '../context.js';
import type { Hold } from '../hold.js';
import type { Previews } from '../previews.js';
import type { Journal } from '../show/journal.js';
import { DeedManager } from './deeds.js';
import { hintDialog } from './hint.js';
import { offerDialog } from './offer.js';
import { orderDialog, type Shortage } from './order.js';
import { placingDialog, type Placing } from './placing.js';
import { playerDialog } from './player.js';
import { TradeBuilder } from './trade.js';

/** Opens the table's dialogs. Each takes the place of the one before. */
export class Windows {
  constructor(
    private readonly context: Context,
    private readonly parts: { previews: Previews; hold: Hold; journal: Journal },
  ) {}

  deeds(seat: number): void {
    this.#open(new DeedManager(this.context, this.parts, seat));
  }

  trade(seat: number, partner?: number): void {
    this.#open(new TradeBuilder(this.context, this.parts.previews, seat, partner));
  }

  offer(offer: OfferView): void {
    const counter = () =>
      this.#open(new TradeBuilder(this.context, this.parts.previews, offer.to, offer));
    this.#open(offerDialog(this.context, offer, counter));
  }

  player(seat: number): void {
    this.#open(playerDialog(this.context, seat, this));
  }

  shortage(decision: Shortage): void {
    this.#open(orderDialog(this.context, this.parts.previews, decision.player, decision));
  }

  placing(decision: Placing): void {
    this.#open(placingDialog(this.context, decision));
  }

  async hint(seat: number): Promise<void> {
    const { context } = this;
    const { shell } = context;
    const game = shell.options;
    await shell.attempt(
      shell.query('hint', seat).then((hint) => {
        if (shell.options === game) this.#open(hintDialog(context, seat, hint));
      }),
    );
  }

  log(): void {
    const { journal } = this.parts;
    this.#open({ title: () => this.context.say('log'), body: () => journal.render() });
  }

  #open(dialog: Dialog): void {
    const { dialogs } = this.context.shell;
    dialogs.closeAll();
    // Building and trading are part of play, so a timed game is not paused for them.
    dialogs.open(Object.assign(dialog, { keepsClock: true }));
  }
}
