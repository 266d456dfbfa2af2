import { html, nothing } from 'lit';
import type { Choice } from '../../workers/greed/contract.js';
import { iconButton } from '../core/index.js';
import { nameOf, personToMove, type GreedView } from './shell.js';
import type { GreedTable } from './table.js';

const BULB = 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z';

/** What the player whose turn it is has to do, or to beat. */
function hint({ shell, options, hand }: GreedTable, view: GreedView, course?: Choice): string {
  const { t } = shell;
  const { players, deciding, turnScore } = view;
  const player = players[deciding ?? -1];
  if (!player) return '';
  const { name, entered, score } = player;
  const need = entered ? '' : t(`hint.entry.${options.entryBy}`, { ...options });
  if (!course) {
    if (hand.picked.length === 0) return t('error.keep-first');
    return t(entered || options.entryBy === 'turn' ? 'error.keep-not-scoring' : 'hint.keep-entry', {
      ...options,
    });
  }
  if (view.finalRound) {
    const lead = Math.max(...players.map((other) => other.score));
    if (lead > score) return t('hint.chase', { name, points: lead - score });
  }
  if (need && !course.canBank) return need;
  if (hand.isChoosing(view)) return t('hint.choose');
  if (turnScore > 0 && personToMove(shell, view)) return t('hint.decide');
  return t('hint.to-go', { name, points: Math.max(0, options.target - score) });
}

/** The line over the buttons: a hint or the coach's advice, and the switch for the coach. */
export function guide(table: GreedTable, view: GreedView, course?: Choice): unknown {
  const { shell, coach } = table;
  const advice = course && coach.advice(view, course);
  return html`<div class="guide" part="guide">
    <p class="grow">${advice || hint(table, view, course)}</p>
    ${shell.replaying ? nothing : iconButton(BULB, shell.t('coach'), () => coach.toggle(), coach.on)}
  </div>`;
}

/** They are never truly disabled, so that the focus stays put through other players' turns. */
export function buttons(
  { shell, hand, coach }: GreedTable,
  view: GreedView,
  course: Choice | undefined,
  points: number,
): unknown {
  const { t } = shell;
  if (shell.replaying || view.status === 'over') return html`<div class="moves"></div>`;
  const mine = personToMove(shell, view);
  const open = mine ? course : undefined;
  const bank = t(open?.canBank ? 'bank-points' : 'bank', { points });
  const endsTurn = open?.canRoll === false;
  const mayBank = open?.canBank === true && !endsTurn;

  let main = t('playing', { name: nameOf(view, view.deciding) });
  if (endsTurn) main = open.canBank ? bank : t('end-turn');
  else if (mine) main = t(open ? 'roll-dice' : 'roll', { count: open?.diceLeft });

  return html`<div class="moves">
    <button
      class="button bank"
      part="button"
      aria-disabled=${!mayBank}
      @click=${() => hand.play('bank')}
    >
      ${mayBank ? bank : t('bank')} ${mayBank ? coach.chance(view, open, 'bank') : nothing}
    </button>
    <button
      class="button primary"
      part="button main-button"
      data-main
      aria-disabled=${!open}
      @click=${() => hand.play('roll')}
    >
      <span class="clipped">${main}</span>
      ${open ? coach.chance(view, open, endsTurn ? 'worth' : 'roll') : nothing}
    </button>
  </div>`;
}
