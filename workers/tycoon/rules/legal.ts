import type { Bundle, Move } from '../contract.js';
import { bidStep, minimumBid } from './play/auctions.js';
import { isLegal } from './play/moves.js';
import { awaited, current } from './play/pending.js';
import { deedsOf, holdingOf, playerAt, rivalsOf, type Play } from './play/play.js';
import { smallestSale } from './play/selling.js';
import { mostBuildable } from './play/shortage.js';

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

export function bundle(deeds: number[], cash = 0): Bundle {
  return { cash, deeds, bailCards: 0 };
}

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
    default:
      return [];
  }
}

function deedMoves(play: Play, player: number): Move[] {
  return deedsOf(play, player).flatMap((deed): Move[] => {
    const square = deed.index;
    const built = holdingOf(play, deed).level > 0 && !play.simple;
    return [
      { type: 'place', player, square },
      { type: 'build', player, squares: [square] },
      built
        ? { type: 'sell', player, squares: smallestSale(play, deed) }
        : { type: 'mortgage', player, square },
      { type: 'redeem', player, square },
    ];
  });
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
    const offers = deedsOf(play, to).map(({ index, price }): Move => {
      const give = bundle([], Math.min(price, cash));
      return { type: 'offer', player, to, give, take: bundle([index]) };
    });
    return offers.find((move) => isLegal(play, move)) ?? [];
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
