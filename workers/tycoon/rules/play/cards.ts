/** Rule 8: the two decks, and what their cards do. */
import { at, sum } from '../../../core/rules/index.js';
import { HOTEL, type Card, type Deck } from '../../contract.js';
import { bailCardOf } from '../board/cards.js';
import { stepsByCard } from '../board/layout.js';
import { sendToJail } from './jail.js';
import { bill, transfer } from './money.js';
import { walk } from './moving.js';
import { deedsOf, holdingOf, playerAt, rivalsOf, type Play } from './play.js';

function repairBill(play: Play, player: number, perHouse: number, perHotel: number): number {
  const levels = deedsOf(play, player).map((deed) => holdingOf(play, deed).level);
  return sum(levels.map((level) => (level === HOTEL ? perHotel : level * perHouse)));
}

function obey(play: Play, player: number, card: Card): unknown {
  const { agenda } = play.state;
  const { effect } = card;
  switch (effect.type) {
    case 'goToJail':
      return sendToJail(play, player, 'card');
    case 'bailCard':
      return playerAt(play, player).bailCards.push(card.deck);
    case 'collect':
      return transfer(play, null, player, effect.amount, 'card');
    case 'pay':
      return agenda.unshift(bill(player, [], effect.amount, 'card'));
    case 'repairs': {
      const amount = repairBill(play, player, effect.perHouse, effect.perHotel);
      return agenda.unshift(bill(player, [], amount, 'repairs'));
    }
    case 'payEachPlayer': {
      const rivals = rivalsOf(play, player);
      return agenda.unshift(bill(player, rivals, effect.amount * rivals.length, 'card'));
    }
    case 'collectFromEachPlayer':
      return agenda.unshift(
        ...rivalsOf(play, player).map((rival) => bill(rival, [player], effect.amount, 'card')),
      );
    default: {
      const steps = stepsByCard(play.board, playerAt(play, player).position, card);
      const multiplier = effect.type === 'advanceToNearest' ? effect.multiplier : undefined;
      return steps !== 0 && walk(play, player, steps, multiplier);
    }
  }
}

export function drawCard(play: Play, player: number, deck: Deck): void {
  const pile = play.state.decks[deck];
  const drawn = pile.shift() as number;
  const card = at(play.board.cards[deck], drawn);
  if (card.effect.type !== 'bailCard') pile.push(drawn);
  play.events.push({ type: 'card-drawn', player, card: { ...card, effect: { ...card.effect } } });
  obey(play, player, card);
}

/** Puts one of a player's bail cards under its deck. */
export function returnBailCard(play: Play, player: number): void {
  const deck = playerAt(play, player).bailCards.shift() as Deck;
  play.state.decks[deck].push(bailCardOf(deck));
}

export function passBailCard(play: Play, from: number, to: number | null): void {
  if (to === null) returnBailCard(play, from);
  else playerAt(play, to).bailCards.push(playerAt(play, from).bailCards.shift() as Deck);
  play.events.push({ type: 'bail-card-moved', from, to });
}
