import { html, nothing } from 'lit';
import type { Player } from '../../workers/greed/contract.js';
import { seatBadge, seatColour, styles } from '../core/index.js';
import type { GreedView } from './shell.js';
import type { GreedTable } from './table.js';

/** The players in turn order, each with a bar of what is banked and what is at risk. */
export function scoreboard(
  { shell, options }: GreedTable,
  view: GreedView,
  turnScore: number,
): unknown {
  const { t, words } = shell;
  const { players, deciding } = view;
  const share = (points: number) => Math.min(1, points / options.target);

  const card = (player: Player, seat: number) => {
    const { name, score, rank, entered, quit } = player;
    const current = seat === deciding;
    // Where everyone must get in every turn, it is news only of the one who is playing.
    const waiting = !entered && !quit && (current || !options.entryEachRound);
    const bar = { '--banked': share(score), '--risked': share(score + (current ? turnScore : 0)) };
    return html`<li
      class="player ${quit ? 'gone' : ''}"
      part="player"
      aria-current=${current}
      ${styles({ '--seat': seatColour(seat) })}
    >
      ${seatBadge(player, seat)}
      <b class="name clipped">${name}</b>
      <small class="rank">${quit ? nothing : t('rank', { rank })}</small>
      <b class="total">${words.number(score)}</b>
      <small class="note clipped">${quit ? t('gone') : waiting ? t('not-in') : nothing}</small>
      <span class="bar" ${styles(bar)}></span>
    </li>`;
  };
  const crowded = players.length > 4;
  const across = crowded ? Math.ceil(players.length / 2) : players.length;
  return html`<ol
    class="players ${crowded ? 'crowd' : ''}"
    part="players"
    aria-label=${t('option.players')}
    ${styles({ '--across': across })}
  >
    ${players.map(card)}
  </ol>`;
}
