import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GameTypes, ViewOf } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import { icon, icons } from '../drawing.js';
import type { Notice } from '../notices.js';
import type { Shell } from '../shell.js';
import { iconButton } from './controls.js';

export function dialogBox<T extends GameTypes>(shell: Shell<T>, dialog: Dialog): unknown {
  const close = () => shell.dialogs.close(dialog);
  const closeFromScrim = ({ target, currentTarget }: Event) =>
    target === currentTarget && !dialog.wide && close();
  return keyed(
    dialog,
    html`<div class="scrim" @click=${closeFromScrim}>
      <div
        class="dialog card ${dialog.wide ? 'wide' : ''}"
        part="dialog"
        role="dialog"
        aria-labelledby="dialog-title"
        tabindex="-1"
      >
        <div class="card-head">
          <h2 id="dialog-title">${dialog.title()}</h2>
          ${iconButton(icons.close, shell.t('close'), close)}
        </div>
        <div class="card-body" tabindex="0" role="group" aria-labelledby="dialog-title">
          ${dialog.body()}
        </div>
        ${dialog.actions ? html`<div class="card-actions">${dialog.actions()}</div>` : nothing}
      </div>
    </div>`,
  );
}

export function pauseScreen<T extends GameTypes>(shell: Shell<T>): unknown {
  return html`<div class="scrim pause" part="pause">
    <h2>${shell.t('paused')}</h2>
    <button
      class="button primary"
      part="button main-button"
      data-main
      @click=${() => shell.attempt(shell.play.setPaused(false))}
    >
      ${icon(icons.play)}${shell.t('resume')}
    </button>
  </div>`;
}

export function showClosing<T extends GameTypes>(shell: Shell<T>, shown: boolean): void {
  shell.presenter.closingShown = shown;
  shell.refresh();
}

export function closingScreen<T extends GameTypes>(shell: Shell<T>, view: ViewOf<T>): unknown {
  const { t, table, options } = shell;
  const { headline, body, again } = table.closing(view);
  const rematch = () => shell.restart(options && table.rematch?.(options));
  return html`<div class="scrim">
    <div class="closing card" part="closing" role="group" aria-labelledby="closing-title">
      <div class="card-head">
        <h2 id="closing-title">${headline}</h2>
        ${iconButton(icons.close, t('view-table'), () => showClosing(shell, false))}
      </div>
      <div class="card-body" tabindex="0" role="group" aria-label=${t('results')}>
        ${body}<slot name="closing"></slot>
      </div>
      <div class="card-actions">
        <button class="button" part="button" @click=${() => (shell.screen = 'setup')}>
          ${t('new-game')}
        </button>
        <button class="button primary" part="button main-button" data-main @click=${rematch}>
          ${again ?? t('play-again')}
        </button>
      </div>
    </div>
  </div>`;
}

/** Each item keeps its node, and so is read out once. An empty list spares start-up the cost of `repeat`. */
function keptByIdentity<Item>(items: Item[], draw: (item: Item) => unknown): unknown {
  return items.length > 0 ? repeat(items, (item) => item, draw) : nothing;
}

export function noticeList<T extends GameTypes>(shell: Shell<T>): unknown {
  const { notices } = shell;
  const box = (notice: Notice) => {
    const { tone = 'info', topic, action } = notice;
    return html`<div
      class="notice ${tone} ${topic ? 'lasting' : ''}"
      part="notice ${tone}"
      role=${tone === 'error' ? 'alert' : 'status'}
    >
      <span class="grow">${notice.text()}</span>
      ${action ? html`<button class="button" part="button" @click=${() => action.run()}>${action.label()}</button>` : nothing}
      ${topic ? iconButton(icons.close, shell.t('dismiss'), () => notices.withdraw(topic)) : nothing}
    </div>`;
  };
  const line = ({ text }: { text: string }) => html`<p>${text}</p>`;
  return html`<div class="notices">${keptByIdentity(notices.shown, box)}</div>
    <div class="visually-hidden" role="log" aria-live="polite">
      ${keptByIdentity(notices.narration, line)}
    </div>`;
}
