import { html } from 'lit';
import type { Decision, Move } from '../../../workers/tycoon/contract.js';
import type { Dialog } from '../../core/index.js';
import type { Context } from '../context.js';
import { button } from '../controls.js';
import { orderInWords } from './hint.js';
import { deedLine } from './rows.js';

export type Shortage = Extract<Decision, { type: 'shortage' }>;
export type Placing = Extract<Decision, { type: 'place' }>;

function answerRow(
  context: Context,
  line: unknown,
  label: string,
  move: Move,
  face?: string,
): unknown {
  const does = () => {
    context.shell.dialogs.close();
    return context.send(move);
  };
  return html`<li>${line}${button(context, { label, face, does })}</li>`;
}

/** Asks how many of the buildings that are running short a person wants. */
export function shortageDialog(context: Context, { player, building, most }: Shortage): Dialog {
  const { say } = context;
  const row = (count: number) => {
    const squares = most.slice(0, count);
    const line = html`<small class="grow">${orderInWords(context, squares)}</small>`;
    return answerRow(context, line, say(`count.${building}`, { count }), {
      type: 'want',
      player,
      squares,
    });
  };
  return {
    title: () => say('shortage.title'),
    body: () =>
      html`<p class="advice">${say('shortage.about')}</p>
        <ul class="rows">
          ${most.map((_, index) => row(index + 1))}
        </ul>`,
  };
}

/** Asks where a building won at auction goes. */
export function placingDialog(context: Context, { player, squares }: Placing): Dialog {
  const { say } = context;
  const here = say('shortage.here');
  const row = (square: number) =>
    answerRow(
      context,
      deedLine(context, square),
      `${here}: ${context.placeOf(square)}`,
      { type: 'place', player, square },
      here,
    );
  return {
    title: () => say('do.place'),
    body: () =>
      html`<ul class="rows">
        ${squares.map(row)}
      </ul>`,
  };
}
