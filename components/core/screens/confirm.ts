import { html } from 'lit';
import type { GameTypes } from '../../../workers/core/contract.js';
import type { Shell } from '../shell.js';

/** Asks before something that is hard to undo. `deed` titles the dialog and labels its button. */
export function confirm<T extends GameTypes>(
  shell: Shell<T>,
  deed: string,
  question: string,
): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (yes: boolean) => () => {
      resolve(yes);
      shell.dialogs.close();
    };
    shell.dialogs.open({
      title: () => deed,
      body: () => html`<p>${question}</p>`,
      actions: () => html`
        <button class="button" part="button" data-main @click=${answer(false)}>
          ${shell.t('cancel')}
        </button>
        <button class="button danger" part="button" @click=${answer(true)}>${deed}</button>
      `,
      closed: () => resolve(false),
    });
  });
}
