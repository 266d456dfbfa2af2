/** Weighing one exchange of deeds, at any price. */
import type { Bundle, Terms } from '../../contract.js';
import { bundle } from '../legal.js';
import { holdingOf, playerAt, squareAt } from '../play/play.js';
import { cashOf, type Mind } from './mind.js';
import { highest, Outlook, ownersNow, withOwner, type Owners } from './outlook.js';

/** What a bail card is worth, as a share of the fine that it saves. */
const BAIL_CARD_WORTH = 0.6;
const MOST_MARK_UP = 2;
/** The share of its margin that it asks of a trade which completes no group. */
const SMALL_STAKES = 0.1;

/** A price is the cash that this computer pays its partner; negative, the cash that it is paid. */
export class Deal {
  readonly completesMine: boolean;
  readonly completesTheirs: boolean;
  readonly #owners: Owners;
  readonly #after: Outlook;
  /** Whatever the forecast says, only a whole group is worth far more than what is printed. */
  readonly #ceiling: number;
  /** By seat, the chances if there is no deal. */
  readonly #without: number[] = [];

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
    this.completesMine = this.#completes(mind.player, take);
    this.completesTheirs = this.#completes(partner, give);
    const sane = this.#printed(take, MOST_MARK_UP) - this.#printed(give, 1) + this.#cardsWorth;
    this.#ceiling = this.completesMine ? Infinity : sane;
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
    return this.#printed(this.take, 1) - this.#printed(this.give, 1);
  }

  /** How much the deal at this price raises a seat's chances. */
  gain(seat: number, price: number): number {
    const { player } = this.mind;
    const net = price - this.#cardsWorth;
    const without = (this.#without[seat] ??= this.before.chances(seat, player, null, 0));
    return this.#after.chances(seat, player, this.partner, net) - without;
  }

  /** Whether it would still gain after paying its margin on top. */
  suitsMe(price: number): boolean {
    const { player, play, style } = this.mind;
    const stakes = this.completesMine || this.completesTheirs ? 1 : SMALL_STAKES;
    const margin = stakes * style.margin * play.board.salary;
    return price <= this.#ceiling && this.gain(player, price + margin) > 0;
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

  get #cardsWorth(): number {
    const cards = this.take.bailCards - this.give.bailCards;
    return cards * BAIL_CARD_WORTH * this.mind.play.board.jailFine;
  }

  /** Mortgaged deeds count net of what it costs to redeem them, and get no `markUp`. */
  #printed({ deeds }: Bundle, markUp: number): number {
    const { play } = this.mind;
    return deeds.reduce((total, index) => {
      const deed = squareAt(play, index);
      const { mortgaged } = holdingOf(play, deed);
      return total + (mortgaged ? deed.price - deed.redeemCost : deed.price * markUp);
    }, 0);
  }

  #completes(seat: number, { deeds }: Bundle): boolean {
    return deeds.some((index) => {
      const { kind, members } = squareAt(this.mind.play, index);
      return kind === 'city' && members.every((city) => this.#owners[city.index] === seat);
    });
  }
}
