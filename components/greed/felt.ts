import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Choice } from '../../workers/greed/contract.js';
import { styles } from '../core/index.js';
import { cube } from './dice.js';
import { nameOf, personToMove, type GreedView } from './shell.js';
import type { GreedTable } from './table.js';
import { combinationName, endingText } from './wording.js';

/** Repeatable, so that a die stays where it fell. From -0.5 to 0.5. */
function jitter(seed: number): number {
  return ((seed * seed * 0.618) % 1) - 0.5;
}

/** Dice land in two loose rows, or in one on a wide table, where none can hide another. */
function landing(die: number, count: number, seed: number) {
  const inFirstRow = count < 3 ? count : Math.ceil(count / 2);
  const first = die < inFirstRow;
  const column = first ? die - (inFirstRow - 1) / 2 : die - (inFirstRow + count - 1) / 2;
  const row = count < 3 ? 0 : first ? -1 : 1;
  return {
    '--place': die - (count - 1) / 2,
    '--sway': (die % 2) - 0.5 + jitter(seed + 1),
    '--column': column + jitter(seed) * 0.2,
    '--row': row + jitter(seed + 1) * 0.25,
    '--turn': `${jitter(seed + 2) * 50}deg`,
  };
}

/** The dice of the last throw that lie in the rack, lowest face first. */
function racked({ hand }: GreedTable, view: GreedView): number[] {
  const { dice = [], kept } = view.lastThrow ?? {};
  const setAside = hand.isChoosing(view) ? hand.picked : (kept ?? []);
  return [...setAside].sort((a, b) => (dice[a] ?? 0) - (dice[b] ?? 0) || a - b);
}

function dice(table: GreedTable, view: GreedView): unknown {
  const { shell, hand, show, options } = table;
  const { t } = shell;
  const unthrown = { dice: [1, 2, 3, 4, 5, 6].slice(0, options.dice), aside: [] };
  const { dice: faces, aside } = view.lastThrow ?? unthrown;
  const choosing = hand.isChoosing(view);
  const setAside = racked(table, view);
  const tooFew = view.ending?.type === 'short' ? view.lastThrow?.used : undefined;
  const slot = (place: number) => ({ '--place': place - (options.dice - 1) / 2 });

  const thrown = faces.map((value, die) => {
    const place = setAside.indexOf(die);
    const offered = view.choices.some((choice) => choice.dice.includes(die));
    const scores = offered || place >= 0 || tooFew?.includes(die);
    const seed = die * 7 + (Number(faces.join('')) % 997);
    const label = t('die', { face: value, number: die + 1 });
    return html`<span
      class="die ${place < 0 ? '' : 'aside'} ${scores ? 'scores' : ''}"
      part="die"
      ${styles(place < 0 ? landing(die, faces.length, seed) : slot(aside.length + place))}
      >${cube(value)}${
        choosing && offered
          ? html`<button
              aria-label=${label}
              aria-pressed=${place >= 0}
              @click=${() => hand.toggle(die)}
            ></button>`
          : nothing
      }</span
    >`;
  });
  const label = view.lastThrow ? t('thrown', { faces: faces.join(', ') }) : t('option.dice');
  return keyed(
    show.throws,
    html`${aside.map((value, place) => html`<span class="die aside" part="die" ${styles(slot(place))}>${cube(value)}</span>`)}
      <div class="thrown" role="group" aria-label=${label}>${thrown}</div>`,
  );
}

/** Why the dice scored, or why they did not. */
function verdict(table: GreedTable, view: GreedView, course?: Choice): unknown {
  const { shell } = table;
  const { ending, lastThrow } = view;
  const { t, words } = shell;
  if (ending && ending.type !== 'banked')
    return html`<p class="reasons"><b class="lost">${endingText(shell, view, ending)}</b></p>`;
  const isHot = course?.canRoll && racked(table, view).length === lastThrow?.dice.length;
  const ribbon = ending ? endingText(shell, view, ending) : isHot && t('hot-dice');
  return html`<p class="reasons">
      ${course?.combinations.map((one) => html`<span>${combinationName(shell, one)} <b>${words.number(one.points)}</b></span> `)}
    </p>
    ${ribbon ? html`<b class="ribbon">${ribbon}</b>` : nothing}`;
}

/** The tray: whose turn it is and what it has made, the dice thrown, and the dice set aside. */
export function felt(
  table: GreedTable,
  view: GreedView,
  course: Choice | undefined,
  turnScore: number,
): unknown {
  const { shell, options } = table;
  const { t } = shell;
  const { deciding, winners, lastThrow } = view;
  const teaches =
    !lastThrow && personToMove(shell, view) && !shell.preferences.get('taught', false);
  const count = course?.diceLeft ?? view.diceLeft;
  const heading =
    deciding === null
      ? t('wins', { names: winners.map((seat) => nameOf(view, seat)), count: winners.length })
      : t('turn', { name: nameOf(view, deciding) });
  return html`<div class="felt" part="felt">
    <div class="turn">
      <p class="grow">
        <b class="clipped">${heading}</b>
        ${deciding === null ? nothing : t('dice-left', { count, target: options.target })}
      </p>
      <p class="turn-score" ?hidden=${deciding === null}>
        <b>${shell.words.number(turnScore)}</b> ${t('this-turn')}
      </p>
    </div>
    <div class="mat ${view.ending?.type ?? ''}" ${styles({ '--slots': options.dice })}>
      <div class="pit">
        <span class="rack"></span>${dice(table, view)}${verdict(table, view, course)}
        ${teaches ? html`<p class="prompt">${t('prompt')}</p>` : nothing}
      </div>
    </div>
  </div>`;
}
