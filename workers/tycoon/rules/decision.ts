/** The pending decision, with all that its player needs to make it. */
import { at } from '../../core/rules/index.js';
import type { Decision, Offer, OfferView } from '../contract.js';
import { planToRaise } from './computer/raising.js';
import { bidStep, minimumBid } from './play/auctions.js';
import { copyDebt } from './play/debt.js';
import { interestOn } from './play/mortgages.js';
import { awaited, current, deciding } from './play/pending.js';
import { playerAt, squareAt, type Play } from './play/play.js';
import { mostBuildable, placesFor, totalWanted } from './play/shortage.js';
import { stockOf } from './play/sites.js';
import { feesOf } from './play/terms.js';
import { checkStanding, copyOffer } from './play/trades.js';

export function viewOffer(play: Play, offer: Offer): OfferView {
  const refusal = checkStanding(play, offer) ?? null;
  return { ...copyOffer(offer), refusal, fees: feesOf(play, offer) };
}

export function viewDecision(play: Play): Decision {
  const { state } = play;
  const type = awaited(state);
  const player = deciding(state);
  const { cash } = playerAt(play, player);
  switch (type) {
    case 'offer':
      return { type, player, offer: viewOffer(play, at(state.offers, 0)) };
    case 'buy':
    case 'improve': {
      const { index, price, houseCost } = squareAt(play, current(play, type).square);
      return { type, player, square: index, price: type === 'buy' ? price : houseCost };
    }
    case 'tax': {
      const { index, price, percent } = squareAt(play, current(play, type).square);
      return { type, player, square: index, flat: price, percent };
    }
    case 'auction': {
      const auction = current(play, type);
      return {
        type,
        player,
        lot: { ...auction.lot },
        bidders: [...auction.bidders],
        leader: auction.leader,
        bid: auction.bid,
        minimum: minimumBid(play, auction, player),
        maximum: cash,
        step: bidStep(play, auction),
      };
    }
    case 'order': {
      const order = current(play, type);
      const { building } = order;
      const most = mostBuildable(play, player, building);
      const stock = stockOf(play, building);
      return { type: 'shortage', player, building, stock, wanted: totalWanted(order), most };
    }
    case 'place': {
      const task = current(play, type);
      const squares = placesFor(play, task).map(({ index }) => index);
      return { type, player, building: task.building, squares };
    }
    case 'mortgaged-deeds': {
      const { squares } = current(play, type);
      return { type, player, squares: [...squares], fee: interestOn(play, squares) };
    }
    case 'debt': {
      const debt = copyDebt(current(play, type));
      const shortfall = Math.max(0, debt.amount - cash);
      return { type, ...debt, shortfall, plan: planToRaise(play, player, debt.amount) };
    }
    default:
      return { type: 'throw', player, again: state.doubles > 0 };
  }
}
