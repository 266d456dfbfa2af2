import { html, nothing } from 'lit';
import type { Bundle, Move, OfferView, Terms } from '../../../workers/tycoon/contract.js';
import type { Dialog } from '../../core/index.js';
import { drawing, token } from '../art.js';
import type { Context } from '../context.js';
import { buttons } from '../controls.js';
import { quoted } from '../show/sentences.js';
import { deedLine } from './rows.js';

interface Sides {
  from: number;
  to: number;
}

export function sideHeading(context: Context, player: number): unknown {
  const heading = context.shorten(context.say('trade.gives', { player }));
  return html`<h3>${token(player)}<span class="grow">${heading}</span></h3>`;
}

/** A deed's note in a trade: its printed price, and whether it is mortgaged. */
export function tradeNote(context: Context, square: number): string {
  const { price, mortgaged } = context.square(square);
  return context.money(price) + (mortgaged ? ` · ${context.say('deed.mortgaged')}` : '');
}

/** What each side would owe at once on the mortgaged deeds that it receives. */
export function feeNotes(context: Context, sides: Sides, fees: Sides): string {
  return (['from', 'to'] as const)
    .filter((side) => fees[side] > 0)
    .map((side) =>
      context.shorten(context.say('trade.fee', { player: sides[side], fee: fees[side] })),
    )
    .join(' ');
}

function side(context: Context, player: number, { cash, deeds, bailCards }: Bundle): unknown {
  const item = (name: string, text: string) =>
    html`<li><span class="deed-mark">${drawing(name)}</span><b class="grow">${text}</b></li>`;
  const items = [
    ...deeds.map(
      (square) => html`<li>${deedLine(context, square, tradeNote(context, square))}</li>`,
    ),
    bailCards > 0 && item('ticket', context.say('bail-cards', { count: bailCards })),
    cash > 0 && item('money-bag', context.money(cash)),
  ].filter(Boolean);
  return html`<div>
    ${sideHeading(context, player)}
    <ul class="rows">
      ${items.length > 0 ? items : html`<li class="quiet">${context.say('trade.nothing')}</li>`}
    </ul>
  </div>`;
}

export function termsTable(context: Context, { from, to, give, take }: Terms & Sides): unknown {
  return html`<div class="sides">${side(context, from, give)}${side(context, to, take)}</div>`;
}

/** An offer, for its addressee to answer. The answer names this version, whatever happens meanwhile. */
export function offerDialog(context: Context, offer: OfferView, counter: () => void): Dialog {
  const { say, shell } = context;
  const answer = (type: 'accept' | 'reject') => () => {
    const move: Move = { type, player: offer.to, offer: offer.id };
    shell.dialogs.close();
    return context.send(move);
  };
  const notes = () => context.why(offer.refusal) ?? feeNotes(context, offer, offer.fees);
  return {
    title: () =>
      context.shorten(
        say(offer.version > 1 ? 'trade.counter-from' : 'trade.offer-from', { player: offer.from }),
      ),
    body: () =>
      html`${offer.reason ? html`<p class="advice">${quoted(context, offer.reason)}</p>` : nothing}
        ${termsTable(context, offer)} <small>${notes()}</small>`,
    // None is the main button, so that a key pressed twice cannot accept a trade.
    actions: () =>
      buttons(context, [
        { label: say('do.refuse'), does: answer('reject') },
        { label: say('do.counter'), does: counter },
        {
          label: say('do.accept'),
          does: answer('accept'),
          why: context.why(offer.refusal),
          look: 'button primary',
        },
      ]),
  };
}
