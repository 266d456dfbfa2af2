/** Weighing one exchange of deeds, at any price. */
import type { Bundle, Terms } from '../../contract.js';
import { bundle } from '../legal.js';
import { playerAt, squareAt } from '../play/play.js';
import { cashOf, type Mind } from './mind.js';
import { highest, Outlook, ownersNow, withOwner, type Owners } from './outlook.js';

/** What a bail card is worth, as a share of the fine that it saves. */
const BAIL_CARD_WORTH = 0.6;

/** A price is the cash that this computer pays its partner; negative, the cash that it is paid. */
export class Deal {
  readonly #owners: Owners;
  readonly #after: Outlook;

  constructor(
    private readonly mind: Mind,
    private readonly before: Outlook,
    readonly partner: number,
    readonly give: Bundle,
    readonly take: Bundle,
  ) {
    const given = withOwner(ownersNow(mind), give.deeds, partner);
    this.#owners = withOwner(given, take.deeds, mind.player);
    this.#after = new Outlook(mind, this.#owners);
  }

  /** Offers are made in round sums. */
  get step(): number {
    return 10 * this.mind.play.options.scale;
  }

  /** The lowest price there can be: all of the partner's cash. */
  get floor(): number {
    return -playerAt(this.mind.play, this.partner).cash;
  }

  /** The price at which printed values would balance. */
  get printedPrice(): number {
    const { play } = this.mind;
    const printed = ({ deeds }: Bundle) =>
      deeds.reduce((total, index) => {
        const { price, mortgageValue } = squareAt(play, index);
        return total + price - (play.state.holdings[index]?.mortgaged ? mortgageValue : 0);
      }, 0);
    return printed(this.take) - printed(this.give);
  }

  get completesMine(): boolean {
    return this.#completes(this.mind.player, this.take);
  }

  get completesTheirs(): boolean {
    return this.#completes(this.partner, this.give);
  }

  /** How much the deal at this price raises a seat's chances. */
  gain(seat: number, price: number): number {
    const { player, play } = this.mind;
    const cards = this.take.bailCards - this.give.bailCards;
    const net = price - cards * BAIL_CARD_WORTH * play.board.jailFine;
    const without = this.before.chances(seat, player, null, 0);
    return this.#after.chances(seat, player, this.partner, net) - without;
  }

  /** Whether it would still gain after paying its margin on top. */
  suitsMe(price: number): boolean {
    const { player, play, style } = this.mind;
    return this.gain(player, price + style.margin * play.board.salary) > 0;
  }

  /** The most that it would pay. Undefined if not even all the partner's cash would do. */
  myLimit(): number | undefined {
    if (!this.suitsMe(this.floor)) return undefined;
    return highest(this.floor, cashOf(this.mind), this.step, (price) => this.suitsMe(price));
  }

  /** The least that the partner should take, or `most` if they should want more than that. */
  theirLimit(most: number): number {
    return -highest(-most, -this.floor, this.step, (price) => this.gain(this.partner, -price) > 0);
  }

  /** The price is rounded in this computer's favour. */
  terms(price: number): Terms {
    const round = Math.max(this.floor, Math.floor(price / this.step) * this.step);
    return {
      give: { ...bundle([...this.give.deeds], Math.max(0, round)), bailCards: this.give.bailCards },
      take: {
        ...bundle([...this.take.deeds], Math.max(0, -round)),
        bailCards: this.take.bailCards,
      },
    };
  }

  #completes(seat: number, { deeds }: Bundle): boolean {
    return deeds.some((index) => {
      const { kind, members } = squareAt(this.mind.play, index);
      return kind === 'city' && members.every((city) => this.#owners[city.index] === seat);
    });
  }
}
