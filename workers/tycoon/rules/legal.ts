import type { Move } from '../contract.js';
import { bidStep, minimumBid } from './play/auctions.js';
import { isLegal } from './play/moves.js';
import { awaited, current } from './play/pending.js';
import { deedsOf, hasBuildings, holdingOf, playerAt, rivalsOf, type Play } from './play/play.js';
import { smallestSale } from './play/selling.js';
import { mostBuildable, placesFor } from './play/shortage.js';
import { bundle } from './play/terms.js';

const PLAIN_MOVES = [
  'roll',
  'payFine',
  'useBailCard',
  'buy',
  'decline',
  'pass',
  'payDebt',
  'keepMortgaged',
  'declareBankruptcy',
] as const;

function answers(play: Play, player: number): Move[] {
  switch (awaited(play.state)) {
    case 'tax':
      return (['flat', 'percent'] as const).map((method) => ({ type: 'payTax', player, method }));
    case 'auction': {
      const auction = current(play, 'auction');
      const least = minimumBid(play, auction, player);
      const amounts = [least, least + bidStep(play, auction)];
      return amounts.flatMap((amount) =>
        amount < Infinity ? { type: 'bid', player, amount } : [],
      );
    }
    case 'order': {
      const most = mostBuildable(play, player, current(play, 'order').building);
      const wants = [[], ...most.map((_, last) => most.slice(0, last + 1))];
      return wants.map((squares) => ({ type: 'want', player, squares }));
    }
    case 'place': {
      const sites = placesFor(play, current(play, 'place'));
      return sites.map(({ index }) => ({ type: 'place', player, square: index }));
    }
    default:
      return [];
  }
}

function deedMoves(play: Play, player: number): Move[] {
  const moves: Move[] = [];
  for (const deed of deedsOf(play, player)) {
    const square = deed.index;
    const { level, mortgaged } = holdingOf(play, deed);
    if (deed.kind === 'city') moves.push({ type: 'build', player, squares: [square] });
    if (level === 0) moves.push({ type: mortgaged ? 'redeem' : 'mortgage', player, square });
    else if (!play.simple) moves.push({ type: 'sell', player, squares: smallestSale(play, deed) });
  }
  return moves;
}

function offerAnswers(play: Play, player: number): Move[] {
  return play.state.offers.flatMap(({ id: offer, give, take }): Move[] => [
    { type: 'accept', player, offer },
    { type: 'reject', player, offer },
    { type: 'withdraw', player, offer },
    { type: 'counter', player, offer, ...structuredClone({ give: take, take: give }) },
  ]);
}

/** For each rival, the printed price, or all the cash in hand, for one of their deeds. */
function sampleOffers(play: Play, player: number): Move[] {
  const { cash } = playerAt(play, player);
  return rivalsOf(play, player).flatMap((to) => {
    const deed = deedsOf(play, to).find(({ members }) => !hasBuildings(play, members));
    if (!deed) return [];
    const give = bundle([], Math.min(deed.price, cash));
    return { type: 'offer', player, to, give, take: bundle([deed.index]) };
  });
}

/** Bids and offers are examples, and orders are of one step. Handing over is not listed. */
export function legalActions(play: Play, player: number): Move[] {
  return [
    ...PLAIN_MOVES.map((type) => ({ type, player })),
    ...answers(play, player),
    ...offerAnswers(play, player),
    ...deedMoves(play, player),
    ...sampleOffers(play, player),
  ].filter((move) => isLegal(play, move));
}
