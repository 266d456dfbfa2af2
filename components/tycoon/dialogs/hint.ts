import { html, nothing } from 'lit';
import type { Hint, Move } from '../../../workers/tycoon/contract.js';
import type { Dialog } from '../../core/index.js';
import type { Context } from '../context.js';
import { buttons } from '../controls.js';
import { termsTable } from './offer.js';

/** An order's cities, each once, with how many levels: "Paris ×2 and Riga". */
function orderInWords(context: Context, squares: readonly number[]): string {
  const cities = [...new Set(squares)].map((square) => {
    const levels = squares.filter((other) => other === square).length;
    return context.placeOf(square) + (levels > 1 ? `\u00a0×${levels}` : '');
  });
  return context.shell.words.list(cities);
}

/** A move as advice. */
export function moveInWords(context: Context, move: Move): string {
  const { say } = context;
  switch (move.type) {
    case 'payTax':
      return say(`move.tax.${move.method}`);
    case 'build':
    case 'sell':
    case 'want':
      if (move.squares.length === 0) return say('do.want-none');
      return say(`move.${move.type}`, { cities: orderInWords(context, move.squares) });
    case 'mortgage':
      return say('move.mortgage', { ...move, amount: context.square(move.square).mortgageValue });
    case 'redeem':
      return say('move.redeem', { ...move, amount: context.square(move.square).redeemCost });
    case 'offer':
      return say('move.offer', { player: move.to });
    case 'handOver':
      return say('player.hand-over');
    default:
      return say(`move.${move.type}`, move);
  }
}

/** What the expert would do in a seat, and why. */
export function hintDialog(context: Context, seat: number, hint: Hint | null): Dialog {
  const { say, shell } = context;
  const title = () => context.shorten(say('hint.title', { player: seat }));
  if (!hint) return { title, body: () => html`<p>${say('hint.wait')}</p>` };

  const { action, reason, limit } = hint;
  const move: Move =
    action.type === 'bid' && limit ? { type: 'bidUpTo', player: seat, limit } : action;
  const partner = move.type === 'offer' ? move.to : context.view.offers[0]?.from;
  const take = () => {
    shell.dialogs.close();
    return context.send(move);
  };
  return {
    title,
    body: () =>
      html`<div class="advice">
          <h3>${moveInWords(context, move)}</h3>
          <p>${say(`hint.${reason}`)}</p>
        </div>
        ${'give' in move && partner !== undefined ? termsTable(context, { ...move, from: seat, to: partner }) : nothing}`,
    actions: () =>
      buttons(context, [
        { label: say('hint.leave'), does: () => shell.dialogs.close() },
        { label: say('hint.take'), does: take, main: true },
      ]),
  };
}
