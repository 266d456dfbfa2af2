import {
  HOTEL,
  type Bundle,
  type GameEvent,
  type Lot,
  type Offer,
  type TradeReason,
} from '../../../workers/tycoon/contract.js';
import { effectOf, storyOf } from '../board/festival-card.js';
import type { Context } from '../context.js';

type Payment = Extract<GameEvent, { type: 'paid' }>;

export function lotName(context: Context, lot: Lot): string {
  return 'square' in lot ? context.placeOf(lot.square) : context.say(`lot.${lot.building}`);
}

function bundleWords(context: Context, { cash, deeds, bailCards }: Bundle): string {
  const items = [
    ...deeds.map((square) => context.placeOf(square)),
    bailCards > 0 ? context.say('bail-cards', { count: bailCards }) : '',
    cash > 0 ? context.money(cash) : '',
  ].filter(Boolean);
  return items.length > 0 ? context.shell.words.list(items) : context.say('trade.nothing');
}

export function quoted({ say }: Context, reason: TradeReason | null): string {
  return reason ? say('quote', { words: say(`reason.${reason}`) }) : '';
}

function offerValues(context: Context, { from, to, give, take, reason }: Offer) {
  return {
    player: from,
    other: context.nameOf(to),
    give: bundleWords(context, give),
    take: bundleWords(context, take),
    quote: quoted(context, reason),
  };
}

function paymentSentence(context: Context, { from, to, amount, reason, square }: Payment): string {
  const values = { player: from ?? to, other: context.nameOf(to), amount, square };
  switch (reason) {
    // The deal has a sentence of its own.
    case 'purchase':
    case 'auction':
    case 'building':
    case 'mortgage':
    case 'redemption':
    case 'trade':
      return '';
    case 'rent':
    case 'salary':
    case 'tax':
    case 'fine':
    case 'interest':
      return context.say(`log.${reason}`, values);
    default:
      return context.say(from === null ? 'log.received' : 'log.paid', values);
  }
}

/** An event in words. It is empty where a neighbouring event says it all. */
export function sentence(context: Context, event: GameEvent): string {
  const { say } = context;
  switch (event.type) {
    case 'paid':
      return paymentSentence(context, event);
    case 'rolled': {
      const [first, second] = event.dice;
      return say(first === second ? 'log.doubles' : 'log.rolled', { ...event, first, second });
    }
    case 'moved':
      return say('log.moved', { ...event, square: event.to });
    case 'card-drawn':
      return say('log.card', {
        deck: say(`deck.${event.card.deck}`),
        story: storyOf(context, event.card),
        effect: effectOf(context, event.card),
      });
    case 'jailed':
      return say(event.cause === 'doubles' ? 'log.speeding' : 'log.jailed', event);
    case 'released':
      return say(`log.released.${event.by}`, event);
    case 'auction-started':
    case 'auction-won':
    case 'auction-unsold':
      return say(`log.${event.type}`, { ...event, lot: lotName(context, event.lot) });
    case 'shortage':
      return say('log.shortage', { stock: say(`count.${event.building}`, { count: event.stock }) });
    case 'wanted':
      return say('log.wanted', { ...event, wanted: say(`count.${event.building}`, event) });
    case 'built':
      return say('log.built', {
        ...event,
        lot: say(event.level === HOTEL ? 'lot.hotel' : 'lot.house'),
      });
    case 'sold':
      return say('log.sold', { ...event, left: say('count.house', { count: event.level }) });
    case 'mortgaged':
      return say('log.mortgaged', { ...event, amount: context.square(event.square).mortgageValue });
    case 'redeemed':
      return say('log.redeemed', { ...event, amount: context.square(event.square).redeemCost });
    case 'offered':
    case 'countered':
    case 'traded':
    case 'withdrawn':
    case 'lapsed':
      return say(`log.${event.type}`, offerValues(context, event.offer)).trim();
    case 'rejected':
      return say(
        'log.rejected',
        offerValues(context, { ...event.offer, reason: event.reason }),
      ).trim();
    case 'deed-moved':
      return say('log.deed-moved', { ...event, other: context.nameOf(event.to) });
    case 'bail-card-moved':
      return say('log.bail-card-moved', { other: context.nameOf(event.to) });
    case 'bankrupt':
      return say(event.resigned ? 'log.resigned' : 'log.bankrupt', event);
    case 'handed-over':
      return say(event.bot ? 'log.handed-over' : 'log.taken-back', event);
    case 'won':
      return winnersSentence(context, event.winners);
    default:
      return say(`log.${event.type}`, event);
  }
}

export function winnersSentence(context: Context, winners: readonly number[]): string {
  const names = winners.map((seat) => context.nameOf(seat));
  return context.say('wins', { names, count: names.length });
}
