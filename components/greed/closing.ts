import { html, nothing } from 'lit';
import type { Mistake, Move, Review } from '../../workers/greed/contract.js';
import { lineChart, picture, seatBadge, seatColour, type Closing } from '../core/index.js';
import pictures from './pictures.json?pictures';
import { nameOf, type GreedShell, type GreedView } from './shell.js';
import type { GreedTable } from './table.js';
import { facesOf, percent } from './wording.js';

function ranking({ t, words }: GreedShell, { players, winners }: GreedView): unknown {
  const ranked = [...players.entries()].sort(([, a], [, b]) => (a.rank ?? 9) - (b.rank ?? 9));
  return html`<ol class="rows ranking">
    ${ranked.map(
      ([seat, player]) =>
        html`<li class=${winners.includes(seat) ? 'winner' : ''}>
          <small>${player.quit ? nothing : t('rank', { rank: player.rank })}</small>
          ${seatBadge(player, seat)}<span class="grow clipped">${player.name}</span>
          <b>${player.quit ? t('gone') : words.number(player.score)}</b>
        </li>`,
    )}
  </ol>`;
}

function mistakeRow(shell: GreedShell, view: GreedView, mistake: Mistake, index: number): unknown {
  const { t } = shell;
  const { dice, turnScore: points, round, cost } = mistake;
  const describe = (move: Move) =>
    t(`review.${move.type}`, { points, faces: facesOf(dice, 'dice' in move ? move.dice : []) });
  const moves = { played: describe(mistake.played), best: describe(mistake.best) };
  return html`<li>
    <b class="mark">${index + 1}</b>
    <span class="grow">
      <small>${t('review.when', { round, name: nameOf(view, mistake.player) })}</small>
      ${t('review.mistake', moves)}
    </span>
    <b>−${percent(shell, cost)}</b>
  </li>`;
}

function reviewOf(shell: GreedShell, view: GreedView, review: Review): unknown {
  const { t } = shell;
  const { chances, mistakes } = review;
  const label = t(review.estimate ? 'review.estimate' : 'review.exact');
  const chart = lineChart({
    label,
    max: 1,
    format: (chance) => percent(shell, chance),
    ends: [t('review.start'), t('review.end')],
    series: chances.map((values, seat) => ({
      name: nameOf(view, seat),
      colour: seatColour(seat),
      values,
    })),
    marks: mistakes.map(({ turn, player }, index) => ({
      step: turn,
      value: chances[player]?.[turn] ?? 0,
      text: String(index + 1),
    })),
  });
  return html`<h3>${label}</h3>
    ${chart}
    <h3>${t(mistakes.length > 0 ? 'review.costliest' : 'review.flawless')}</h3>
    <ol class="rows">
      ${mistakes.map((mistake, index) => mistakeRow(shell, view, mistake, index))}
    </ol>`;
}

function coachsWord({ shell, coach }: GreedTable, view: GreedView): unknown {
  const { t } = shell;
  if (!coach.on)
    return html`<button class="button" part="button" @click=${() => coach.toggle()}>
      ${t('review')}
    </button>`;
  if (coach.review) return reviewOf(shell, view, coach.review);
  return html`<p class="quiet">${t(coach.review === null ? 'review.none' : 'coach.thinking')}</p>`;
}

export function closing(table: GreedTable, view: GreedView): Closing {
  const { shell } = table;
  const names = view.winners.map((seat) => nameOf(view, seat));
  return {
    headline: shell.t('wins', { names, count: names.length }),
    body: html`<div class="trophy">${picture(pictures.trophy)}</div>
      ${ranking(shell, view)}
      <div class="review">${coachsWord(table, view)}</div>`,
    again: shell.t('rematch'),
  };
}
