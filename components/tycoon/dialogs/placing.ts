import { html } from 'lit';
import type { Decision } from '../../../workers/tycoon/contract.js';
import type { Dialog } from '../../core/index.js';
import type { Context } from '../context.js';
import { button } from '../controls.js';
import { deedLine } from './rows.js';

export type Placing = Extract<Decision, { type: 'place' }>;

/** Asks where a building won at auction goes. */
export function placingDialog(context: Context, { player, squares }: Placing): Dialog {
  const { say, shell } = context;
  const row = (square: number) => {
    const face = say('shortage.here');
    const does = () => {
      shell.dialogs.close();
      return context.send({ type: 'place', player, square });
    };
    const label = `${face}: ${context.placeOf(square)}`;
    return html`<li>${deedLine(context, square)}${button(context, { label, face, does })}</li>`;
  };
  return {
    title: () => say('do.place'),
    body: () =>
      html`<ul class="rows">
        ${squares.map(row)}
      </ul>`,
  };
}
