import { html, nothing } from 'lit';
import type { PlayerView } from '../../workers/tycoon/contract.js';
import { icon, icons, seatColour, styles } from '../core/index.js';
import { swatch, token } from './art.js';
import type { Context, View } from './context.js';

export function whereabouts(context: Context, { bankrupt, jailed, position }: PlayerView): string {
  if (bankrupt) return context.say('player.out');
  if (context.square(position).kind !== 'jail') return context.placeOf(position);
  return context.say(jailed ? 'player.jailed' : 'player.visiting');
}

/** A panel for each seat, in order of play. The styles leave out what there is no room for. */
export function playerPanels(context: Context, shown: View, open: (seat: number) => void): unknown {
  const panel = (seat: number) => {
    const player = shown.players[seat];
    if (!player) return nothing;
    const { name, cash, bankrupt, bot } = player;
    const deeds = shown.squares.filter(({ owner }) => owner === seat);
    const place = whereabouts(context, player);
    const summary = context.say('player.summary', { name, cash, place, count: deeds.length });
    const active = seat === shown.turn && shown.status !== 'over';
    return html`<li>
      <button
        class="player ${active ? 'active' : ''} ${bankrupt ? 'out' : ''}"
        part="player"
        data-seat=${seat}
        aria-current=${active}
        ${styles({ '--seat': seatColour(seat) })}
        @click=${() => open(seat)}
      >
        ${token(seat)}
        <span class="player-name clipped" aria-hidden="true"
          >${bot ? icon(icons.computer) : nothing}${name}</span
        >
        <b class="player-cash clipped" aria-hidden="true"
          >${bankrupt ? '–' : context.money(cash)}</b
        >
        <span class="player-place clipped" aria-hidden="true">${place}</span>
        <span class="holdings" inert>${deeds.map(swatch)}</span>
        <span class="visually-hidden">${summary}</span>
      </button>
    </li>`;
  };
  return html`<ul class="players" part="players" aria-label=${context.say('option.players')}>
    ${shown.order.map(panel)}
  </ul>`;
}
