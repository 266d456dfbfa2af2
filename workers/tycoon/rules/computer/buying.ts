/** Buying deeds, and bidding for them. */
import type { Hint, HintReason } from '../../contract.js';
import type { Square } from '../board/layout.js';
import { bidStep, minimumBid, mustOpen } from '../play/auctions.js';
import { current } from '../play/pending.js';
import { playerAt, rivalsOf, squareAt } from '../play/play.js';
import { ownedInGroup } from '../play/rent.js';
import type { Auction } from '../state.js';
import { buildingValue } from './building.js';
import { budget, cashOf, reserve, slips, type Mind } from './mind.js';
import { highest, Outlook, ownersNow, withOwner } from './outlook.js';
import { funded } from './raising.js';

/** Rivals whose cash is below this share of the price cannot make an auction dear. */
const TOO_POOR_TO_BID = 0.7;

function completesFor({ play }: Mind, seat: number, deed: Square): boolean {
  const lacksOne = ownedInGroup(play, seat, deed) === deed.members.length - 1;
  return lacksOne && deed.kind === 'city' && !play.simple;
}

function whyBuy(mind: Mind, deed: Square): HintReason {
  if (completesFor(mind, mind.player, deed)) return 'completes-group';
  const blocks = rivalsOf(mind.play, mind.player).some((rival) => completesFor(mind, rival, deed));
  return blocks ? 'blocks-rival' : 'worth-buying';
}

/** A deed that decides a group is worth the reserve, and any deed half of it. */
function spendable(mind: Mind, deed: Square): number {
  const share = whyBuy(mind, deed) === 'worth-buying' ? 0.5 : 1;
  return budget(mind) + Math.floor(share * reserve(mind));
}

/** The price at which it would as soon see the deed go to the rival who could do most with it. */
function deedValue(mind: Mind, deed: Square, rivals: readonly number[], most: number): number {
  const { play, player } = mind;
  const owners = ownersNow(mind);
  const ownedBy = (seat: number) => new Outlook(mind, withOwner(owners, [deed.index], seat));
  const [threat] = rivals.toSorted(
    (a, b) => ownedInGroup(play, b, deed) - ownedInGroup(play, a, deed),
  );
  const mine = ownedBy(player);
  const otherwise = threat === undefined ? new Outlook(mind, owners) : ownedBy(threat);
  return highest(0, most, 5 * play.options.scale, (price) => {
    const theyPay = threat === undefined ? 0 : price;
    const without = otherwise.chances(player, threat ?? player, null, theyPay);
    return mine.chances(player, player, null, price) >= without;
  });
}

export function buyOrDecline(mind: Mind): Hint {
  const { play, player, style } = mind;
  const deed = squareAt(play, current(play, 'buy').square);
  const decline = (reason: HintReason): Hint => ({ action: { type: 'decline', player }, reason });
  if (spendable(mind, deed) < deed.price + Number(play.simple) || slips(mind)) {
    return decline('keep-reserve');
  }
  const reason = whyBuy(mind, deed);
  if (style.shrewd && !play.simple && reason === 'worth-buying') {
    const rivals = rivalsOf(play, player);
    if (rivals.every((rival) => playerAt(play, rival).cash < TOO_POOR_TO_BID * deed.price)) {
      return decline('cheaper-at-auction');
    }
  }
  return funded(mind, deed.price, { action: { type: 'buy', player }, reason });
}

function bidLimit(mind: Mind, { lot, bidders }: Auction): number {
  if ('building' in lot) return Math.min(buildingValue(mind, lot.building), budget(mind));
  const deed = squareAt(mind.play, lot.square);
  const rivals = bidders.filter((seat) => seat !== mind.player);
  const cap = mind.style.bidCap * deed.price * (whyBuy(mind, deed) === 'worth-buying' ? 1 : 2);
  const most = Math.min(spendable(mind, deed), Math.floor(cap));
  if (most <= 0) return 0;
  // Short of a shrewd player's sums, a deed is taken to be worth about what is printed on it.
  return mind.style.shrewd ? deedValue(mind, deed, rivals, most) : most;
}

export function bidOrPass(mind: Mind): Hint {
  const { play, player } = mind;
  const auction = current(play, 'auction');
  const minimum = minimumBid(play, auction, player);
  const limit = Math.max(bidLimit(mind, auction), mustOpen(play, auction, player) ? minimum : 0);
  if (limit < minimum) return { action: { type: 'pass', player }, reason: 'above-value', limit };

  // Bold steps while the bidding is low spare everyone a long auction.
  const step = bidStep(play, auction);
  const stride = 'square' in auction.lot ? squareAt(play, auction.lot.square).price / 8 : 0;
  const raised = auction.bid + step * Math.max(1, Math.floor(stride / step));
  const wanted = Math.min(limit, Math.max(minimum, raised));
  const amount = cashOf(mind) >= minimum ? Math.min(wanted, cashOf(mind)) : wanted;
  const action = { type: 'bid', player, amount } as const;
  return funded(mind, amount, { action, reason: 'below-value', limit });
}
