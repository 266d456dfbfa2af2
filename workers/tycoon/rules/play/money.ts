import type { Charge, Party, PaymentReason } from '../../contract.js';
import type { TaskOf } from '../state.js';
import { holdingOf, playerAt, type Play } from './play.js';

function credit(play: Play, party: Party, amount: number): void {
  if (party === null) play.state.bank.balance += amount;
  else playerAt(play, party).cash += amount;
}

/** The one way that money moves. The payer must have it. */
export function transfer(
  play: Play,
  from: Party,
  to: Party,
  amount: number,
  reason: PaymentReason,
  square: number | null = null,
): void {
  if (amount === 0) return;
  credit(play, from, -amount);
  credit(play, to, amount);
  play.events.push(
    square === null
      ? { type: 'paid', from, to, amount, reason }
      : { type: 'paid', from, to, amount, reason, square },
  );
}

/** A sum to be paid when its place on the agenda comes. With no creditors, it goes to the bank. */
export function bill(
  player: number,
  creditors: number[],
  amount: number,
  reason: Charge,
  square: number | null = null,
): TaskOf<'debt'> {
  return { type: 'debt', overdue: false, player, creditors, amount, reason, square };
}

/** Rule 7: cash, printed prices less mortgages, and buildings at cost. */
export function totalAssets(play: Play, player: number): number {
  let total = playerAt(play, player).cash;
  for (const deed of play.board.deeds) {
    const { owner, level, mortgaged } = holdingOf(play, deed);
    if (owner !== player) continue;
    total += deed.price - (mortgaged ? deed.mortgageValue : 0) + level * deed.houseCost;
  }
  return total;
}

/** The cash that a player would have after selling and mortgaging everything. */
export function mostCash(play: Play, player: number): number {
  let total = playerAt(play, player).cash;
  for (const deed of play.board.deeds) {
    const { owner, level, mortgaged } = holdingOf(play, deed);
    if (owner === player && !mortgaged) total += deed.mortgageValue + level * deed.houseRefund;
  }
  return total;
}
