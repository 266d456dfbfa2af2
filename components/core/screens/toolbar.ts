import { html, nothing } from 'lit';
import { withDefaults, type GameTypes } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import { icons } from '../drawing.js';
import type { Shell } from '../shell.js';
import { iconButton } from './controls.js';
import { menuDialog } from './menu.js';

/** The rules of the game on show, or on the first screen, of the game that is being set up. */
async function openHelp<T extends GameTypes>(shell: Shell<T>): Promise<void> {
  const { setup, spec, play } = shell;
  const options =
    (shell.screen === 'table' ? shell.options : undefined) ??
    (await play.engine
      .call('checkOptions', setup.named(setup.request))
      .catch(() => withDefaults(spec, setup.named({})) as T['options']));
  const help: Dialog = {
    title: () => shell.t('help'),
    body: () => html`<div class="prose">${shell.table.help(options)}</div>`,
  };
  if (!shell.dialogs.top) shell.dialogs.open(help);
}

function pauseButton<T extends GameTypes>(shell: Shell<T>): unknown {
  const { view, t } = shell;
  if (
    shell.screen !== 'table' ||
    shell.replaying ||
    !shell.play.latest?.timed ||
    view?.status === 'over'
  )
    return nothing;
  const paused = view?.status === 'paused';
  return iconButton(paused ? icons.play : icons.pause, t(paused ? 'resume' : 'pause'), () =>
    shell.attempt(shell.play.setPaused(!paused)),
  );
}

export function toolbar<T extends GameTypes>(shell: Shell<T>): unknown {
  const { t, view, fullScreen, muted } = shell;
  const status = shell.screen === 'table' && view ? shell.table.status?.(view) : undefined;
  return html`
    <slot name="toolbar"></slot>
    <div class="heading">
      <b part="title">${t('title')}</b>
      <span>${[shell.replaying && t('replay'), status].filter(Boolean).join(' · ')}</span>
    </div>
    ${pauseButton(shell)} ${iconButton(icons.help, t('help'), () => openHelp(shell))}
    ${iconButton(muted ? icons.muted : icons.sound, t('mute'), () => (shell.muted = !muted), muted)}
    ${iconButton(fullScreen.active ? icons.shrink : icons.expand, t('full-screen'), () => fullScreen.toggle(), fullScreen.active)}
    ${iconButton(icons.menu, t('menu'), () => shell.dialogs.open(menuDialog(shell)))}
  `;
}
