import { html, nothing } from 'lit';
import type { Choice } from '../../workers/greed/contract.js';
import { iconButton, icons } from '../core/index.js';
import type { Key } from './messages/en.js';
import { personToMove, type GreedView } from './shell.js';
import type { GreedTable } from './table.js';

/** What the player whose turn it is has to do, or to beat. */
function hint({ shell, options }: GreedTable, view: GreedView, course?: Choice): string {
  const { players, deciding, turnScore } = view;
  const player = players[deciding ?? -1];
  if (!player || (!view.canRoll && view.choices.length === 0)) return '';
  const { name, bot, entered, score } = player;
  const { entry, entryBy, target } = options;
  const say = (key: Key, points?: number) => shell.t(key, { name, entry, points });
  const behind = Math.max(...players.map((other) => other.score)) - score;

  const entering = !entered && entryBy === 'throw';
  if (!course) return say(entering ? 'hint.keep-entry' : 'error.keep-first');
  const atStake = turnScore + course.points;
  if (view.finalRound)
    return atStake > behind && course.canBank ? say('hint.ahead') : say('hint.chase', behind);
  if (bot) return say('hint.computer');
  if (!entered && !course.canBank) return say(`hint.entry.${entryBy}`);
  if (!course.canRoll && view.choices.length === 1) return '';
  if (view.choices.length > 1) return say('hint.choose');
  return atStake > 0 ? say('hint.decide') : say('hint.to-go', target - score);
}

/** The line over the buttons: a hint or the coach's advice, and the switch for the coach. */
export function guide(table: GreedTable, view: GreedView, course?: Choice): unknown {
  const { shell, coach } = table;
  if (view.status === 'over') return nothing;
  const advice = course && coach.advice(view, course);
  return html`<div class="guide" part="guide">
    <p class="grow">${advice || hint(table, view, course)}</p>
    ${shell.replaying ? nothing : iconButton(icons.bulb, shell.t('coach'), () => coach.toggle(), coach.on)}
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
  const offered = personToMove(shell, view) && (view.canRoll || hand.isChoosing(view));
  const open = offered ? course : undefined;
  const endsTurn = open?.canRoll === false;
  const mayBank = open?.canBank === true && !endsTurn;
  const bank = t('bank-points', { points });
  const roll = t(open ? 'roll-dice' : 'roll', { count: open?.diceLeft });
  const main = endsTurn ? (open.canBank ? bank : t('end-turn')) : roll;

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
      ${main} ${open ? coach.chance(view, open, endsTurn ? 'worth' : 'roll') : nothing}
    </button>
  </div>`;
}
