/**
 * The opponent that benchmarks are measured against. It plays like a popular implementation: it
 * buys what it can, builds a house a city a turn, makes no offers, and takes any small profit.
 */
import { mostCash } from '../../../../workers/tycoon/rules/play/money.ts';
import { minimumBid, mustOpen } from '../../../../workers/tycoon/rules/play/auctions.ts';
import { isLegal } from '../../../../workers/tycoon/rules/play/moves.ts';
import { awaited } from '../../../../workers/tycoon/rules/play/pending.ts';
import { deedsOf, holdingOf } from '../../../../workers/tycoon/rules/play/play.ts';
import { smallestSale } from '../../../../workers/tycoon/rules/play/selling.ts';
import { mostBuildable, placesFor } from '../../../../workers/tycoon/rules/play/shortage.ts';
import { canBuildOn } from '../../../../workers/tycoon/rules/play/sites.ts';
import { percentageTax } from '../../../../workers/tycoon/rules/play/tax.ts';

function nextBuilding(play, player, built) {
  const { cash } = play.state.players[player];
  for (const group of play.board.colours) {
    if (cash <= group[0].houseCost + 100 || !canBuildOn(play, player, group)) continue;
    const fewest = Math.min(...group.map((city) => holdingOf(play, city).level));
    const stock = play.state.bank[fewest === 4 ? 'hotels' : 'houses'];
    if (fewest === 5 || stock === 0) continue;
    const city = group.find((one) => holdingOf(play, one).level === fewest && !built.has(one));
    if (!city) continue;
    built.add(city);
    return { type: 'build', player, squares: [city.index] };
  }
  return undefined;
}

function nextRedemption(play, player) {
  const { cash } = play.state.players[player];
  for (const deed of play.board.deeds) {
    const { owner, mortgaged } = holdingOf(play, deed);
    if (mortgaged && owner === player && cash > deed.price) {
      return { type: 'redeem', player, square: deed.index };
    }
  }
  return undefined;
}

function bid(play, player, auction, chance) {
  const { cash } = play.state.players[player];
  const minimum = minimumBid(play, auction, player);
  if (mustOpen(play, auction, player)) return { type: 'bid', player, amount: minimum };
  const price = auction.lot.building
    ? minimumBid(play, { ...auction, bid: 0 }, player)
    : play.board.squares[auction.lot.square].price;
  const amount = Math.max(minimum, auction.bid + 10 + Math.floor(chance() * 21));
  const bids = amount <= 1.5 * price && amount <= cash - 50;
  return bids ? { type: 'bid', player, amount } : { type: 'pass', player };
}

function meetDebt(play, player, { amount }) {
  if (play.state.players[player].cash >= amount) return { type: 'payDebt', player };
  if (mostCash(play, player) < amount) return { type: 'declareBankruptcy', player };
  const deeds = deedsOf(play, player).sort((a, b) => b.price - a.price);
  const sales = deeds
    .filter((deed) => holdingOf(play, deed).level > 0)
    .map((city) => ({ type: 'sell', player, squares: smallestSale(play, city) }));
  const mortgages = deeds.map(({ index }) => ({ type: 'mortgage', player, square: index }));
  return [...mortgages, ...sales].find((move) => isLegal(play, move));
}

function answer(play, player, offer) {
  const printed = ({ cash, deeds, bailCards }) =>
    deeds.reduce(
      (total, index) =>
        total + play.board.squares[index].price / (play.state.holdings[index].mortgaged ? 2 : 1),
      cash + 10 * bailCards,
    );
  const accept = { type: 'accept', player, offer: offer.id };
  const gains = printed(offer.give) - printed(offer.take) > 25 && isLegal(play, accept);
  return gains ? accept : { ...accept, type: 'reject' };
}

/** Makes a baseline player for one seat of one game. `chance` gives numbers from 0 up to 1. */
export function baseline(player, chance) {
  const builtThisTurn = new Set();
  return (play) => {
    const { state, board } = play;
    const { cash, jailThrows, bailCards } = state.players[player];
    const task = state.agenda[0];
    switch (awaited(state)) {
      case 'throw': {
        const move =
          state.doubles === 0 &&
          (nextBuilding(play, player, builtThisTurn) ?? nextRedemption(play, player));
        if (move) return move;
        if (jailThrows === 2 && bailCards.length > 0) return { type: 'useBailCard', player };
        if (builtThisTurn.size > 0) builtThisTurn.clear();
        return { type: 'roll', player };
      }
      case 'buy':
        return { type: cash > board.squares[task.square].price + 50 ? 'buy' : 'decline', player };
      case 'auction':
        return bid(play, player, task, chance);
      case 'tax': {
        const square = board.squares[task.square];
        const method = percentageTax(play, player, square) < square.price ? 'percent' : 'flat';
        return { type: 'payTax', player, method };
      }
      case 'order': {
        const [first] = mostBuildable(play, player, task.building);
        const wants = first !== undefined && cash > board.squares[first].houseCost + 100;
        return { type: 'want', player, squares: wants ? [first] : [] };
      }
      case 'place':
        return { type: 'place', player, square: placesFor(play, task)[0].index };
      case 'mortgaged-deeds':
        return { type: 'keepMortgaged', player };
      case 'debt':
        return meetDebt(play, player, task);
      default:
        return answer(play, player, state.offers[0]);
    }
  };
}
