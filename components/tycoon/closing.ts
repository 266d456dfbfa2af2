import { html } from 'lit';
import type { Standing } from '../../workers/tycoon/contract.js';
import { lineChart, seatColour, type Closing } from '../core/index.js';
import { drawing, token } from './art.js';
import type { Context } from './context.js';
import { winnersSentence } from './show/sentences.js';

function standing(context: Context, { player, rank, assets, cash, outInRound }: Standing): unknown {
  const { say } = context;
  const count = context.player(player).deeds.length;
  const note =
    outInRound === null
      ? say('closing.holds', { cash, count })
      : say('closing.out', { round: outInRound });
  return html`<li class=${rank === 1 ? 'winner' : ''}>
    <b class="rank"
      >${rank === 1 ? html`${drawing('trophy')}<span class="visually-hidden">1</span>` : rank}</b
    >
    ${token(player)}
    <b class="clipped">${context.nameOf(player)}</b>
    <b>${context.money(assets)}</b>
    <small>${note}</small>
  </li>`;
}

function assetsChart(context: Context): unknown {
  const { say, view } = context;
  const { history, players } = view;
  return lineChart({
    label: say('closing.chart'),
    series: players.map(({ name }, seat) => ({
      name,
      colour: seatColour(seat),
      values: history.map(({ assets }) => assets[seat] ?? 0),
    })),
    format: (amount) => context.money(amount),
    ends: [say('closing.start'), say('round', view)],
  });
}

/** The standings, and everyone's assets over the game. */
export function closing(context: Context): Closing {
  const { winners, standings, ending } = context.view;
  return {
    headline: winnersSentence(context, winners),
    body: html`<p class="ending quiet">${ending && context.say(`closing.${ending}`)}</p>
      <ol class="rows standings" part="standings">
        ${standings.map((entry) => standing(context, entry))}
      </ol>
      ${assetsChart(context)}`,
  };
}
