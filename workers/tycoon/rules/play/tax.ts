/** Rule 7. */
import type { Square } from '../board/layout.js';
import { bill, totalAssets } from './money.js';
import { checkDecision, finish } from './pending.js';
import { squareAt, type Play, type Rule } from './play.js';

export function chargeTax(play: Play, player: number, { index, price, percent }: Square): void {
  play.state.agenda.unshift(
    percent > 0 ? { type: 'tax', player, square: index } : bill(player, [], price, 'tax', index),
  );
}

export function percentageTax(play: Play, player: number, { percent }: Square): number {
  return Math.ceil((totalAssets(play, player) * percent) / 100);
}

export const payTax: Rule<'payTax'> = {
  check: (play, { player }) => checkDecision(play, player, 'tax'),
  apply(play, { player, method }) {
    const square = squareAt(play, finish(play, 'tax').square);
    const amount = method === 'flat' ? square.price : percentageTax(play, player, square);
    play.state.agenda.unshift(bill(player, [], amount, 'tax', square.index));
  },
};
