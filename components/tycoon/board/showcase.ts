import { html, nothing } from 'lit';
import type { Context, View } from '../context.js';
import type { AuctionPanel } from '../desk/auction.js';
import type { Director } from '../show/director.js';
import { deedCard } from './deed.js';
import { dice } from './dice.js';
import { festivalCard } from './festival-card.js';
import type { Unfolding } from './unfolding.js';

const RESTING_DICE = [5, 2];

function squareInQuestion({ decision }: View): number | undefined {
  return decision && 'square' in decision ? (decision.square ?? undefined) : undefined;
}

function exhibit(context: Context, director: Director, auction: AuctionPanel): unknown {
  const { shown, busy, card, landing, walking } = director;
  const deed = (index: number | undefined) => {
    const square = index === undefined ? undefined : shown.squares[index];
    return square && deedCard(context, square);
  };
  const { decision } = shown;
  return (
    deed(context.selected) ??
    (decision?.type === 'auction' ? auction.render(decision, !busy) : undefined) ??
    deed(busy ? undefined : squareInQuestion(shown)) ??
    (card ? festivalCard(context, card) : deed(walking === undefined ? landing : undefined))
  );
}

function firstPrompt({ shell, say, live, view, people }: Context): unknown {
  const due = live && view.decision?.type === 'throw' && people.includes(view.decision.player);
  return due && !shell.preferences.get('taught', false)
    ? html`<p class="prompt" part="prompt">${say('teach')}</p>`
    : nothing;
}

/** The first deed costs twice what later ones do, in templates and fonts, so no move pays for it. */
function rehearsal(context: Context): unknown {
  const city = context.view.squares.find(({ kind }) => kind === 'city');
  return html`<div class="exhibits rehearsal" inert>
    ${city && deedCard(context, { ...city, owner: 0 })}
  </div>`;
}

/** The middle of the board: the dice, and whatever is being looked at, which a tap puts away. */
export function showcase(
  context: Context,
  director: Director,
  auction: AuctionPanel,
  { rehearsing }: Unfolding,
): unknown {
  const putAway = () => context.selected !== undefined && context.select(undefined);
  return html`<div class="showcase" @click=${putAway}>
    <div class="exhibits">
      ${dice(director.shown.dice ?? RESTING_DICE)}
      ${exhibit(context, director, auction) ?? (director.busy ? nothing : firstPrompt(context))}
    </div>
    ${rehearsing ? rehearsal(context) : nothing}
  </div>`;
}
