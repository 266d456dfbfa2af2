/** Bidding, for deeds (rules 5 and 25) and for buildings (rule 12). */
import { at } from '../../../core/rules/index.js';
import type { Lot, Refused } from '../../contract.js';
import type { Auction } from '../state.js';
import { mostCash, transfer } from './money.js';
import { checkDecision, current, finish } from './pending.js';
import { holdingOf, playerAt, squareAt, type Play, type Rule } from './play.js';
import { checkCash } from './refusals.js';
import { sitesFor } from './sites.js';

export function auctionOf(play: Play, lot: Lot, bidders: number[]): Auction {
  const limits = play.state.players.map(() => 0);
  return { type: 'auction', lot, started: false, bidders, leader: null, bid: 0, limits };
}

/** A building goes for no less than the bidder's house cost: Infinity if they have no site. */
export function minimumBid(play: Play, { lot, bid }: Auction, player: number): number {
  if ('square' in lot) return bid + 1;
  const costs = sitesFor(play, player, lot.building).map(({ houseCost }) => houseCost);
  return Math.max(bid + 1, Math.min(...costs));
}

/** Ten, or about a twentieth of a high bid, so that no auction drags on. */
export function bidStep(play: Play, { bid }: Auction): number {
  const ten = 10 * play.options.scale;
  return ten * Math.max(1, Math.floor(bid / 20 / ten));
}

function placeBid(play: Play, auction: Auction, player: number, amount: number): void {
  auction.leader = player;
  auction.bid = amount;
  auction.bidders = [...auction.bidders.slice(1), player];
  play.events.push({ type: 'bid', player, amount });
}

function dropOut(play: Play, auction: Auction, player: number): void {
  auction.bidders.shift();
  play.events.push({ type: 'passed', player });
}

function knockDown(play: Play): void {
  const { leader: player, bid, ...auction } = finish(play, 'auction');
  const lot = { ...auction.lot };
  if (player === null) {
    play.events.push({ type: 'auction-unsold', lot });
    return;
  }
  play.events.push({ type: 'auction-won', player, lot, amount: bid });
  transfer(play, player, null, bid, 'auction', 'square' in lot ? lot.square : null);
  if ('square' in lot) holdingOf(play, squareAt(play, lot.square)).owner = player;
  else play.state.agenda.unshift({ type: 'place', player, building: lot.building, bid });
}

/** Takes one step that needs nobody's decision. Returns false if there is none. */
export function runAuction(play: Play, auction: Auction): boolean {
  const [player] = auction.bidders;
  if (!auction.started) {
    auction.started = true;
    play.events.push({ type: 'auction-started', lot: { ...auction.lot } });
  } else if (player === undefined || player === auction.leader) knockDown(play);
  else {
    const minimum = minimumBid(play, auction, player);
    const limit = Math.min(at(auction.limits, player), playerAt(play, player).cash);
    if (limit >= minimum) {
      const raised = Math.max(minimum, auction.bid + bidStep(play, auction));
      placeBid(play, auction, player, Math.min(raised, limit));
    } else if (limit > 0 || mostCash(play, player) < minimum) dropOut(play, auction, player);
    else return false;
  }
  return true;
}

/** If the leader has left the game, the bidding starts again among the rest. */
export function removeBidder(auction: Auction, player: number): void {
  auction.bidders = auction.bidders.filter((bidder) => bidder !== player);
  if (auction.leader !== player) return;
  auction.leader = null;
  auction.bid = 0;
}

function checkBid(play: Play, player: number, amount: number): Refused | undefined {
  const refusal = checkDecision(play, player, 'auction');
  if (refusal) return refusal;
  const minimum = minimumBid(play, current(play, 'auction'), player);
  return amount < minimum ? { code: 'bid-too-low', minimum } : checkCash(play, player, amount);
}

export const bid: Rule<'bid'> = {
  check: (play, { player, amount }) => checkBid(play, player, amount),
  apply: (play, { player, amount }) => placeBid(play, current(play, 'auction'), player, amount),
};

export const bidUpTo: Rule<'bidUpTo'> = {
  check: (play, { player, limit }) => checkBid(play, player, limit),
  apply(play, { player, limit }) {
    current(play, 'auction').limits[player] = limit;
  },
};

/** The first bidder for a building is one who asked for it, and must bid if they can. */
export function mustOpen(play: Play, auction: Auction, player: number): boolean {
  if ('square' in auction.lot || auction.leader !== null) return false;
  const order = play.state.agenda[1];
  const asked = order?.type === 'order' && order.wants.some((want) => want.player === player);
  return asked && playerAt(play, player).cash >= minimumBid(play, auction, player);
}

export const pass: Rule<'pass'> = {
  check: (play, { player }) =>
    checkDecision(play, player, 'auction') ??
    (mustOpen(play, current(play, 'auction'), player) ? { code: 'must-open' } : undefined),
  apply: (play, { player }) => dropOut(play, current(play, 'auction'), player),
};
