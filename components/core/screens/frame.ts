import { html, nothing } from 'lit';
import type { GameTypes } from '../../../workers/core/contract.js';
import { styles } from '../drawing.js';
import type { Shell } from '../shell.js';
import { firstScreen } from './first-screen.js';
import { closingScreen, dialogBox, noticeList, pauseScreen, showClosing } from './overlays.js';
import { toolbar } from './toolbar.js';

type Screen = 'loading' | 'setup' | 'table' | 'pause' | 'closing';

function screenOf<T extends GameTypes>(shell: Shell<T>): Screen {
  if (!shell.lifecycle.opened) return 'loading';
  if (shell.screen === 'setup') return 'setup';
  if (shell.presenter.closingShown) return 'closing';
  return shell.view?.status === 'paused' && !shell.table.showsPause ? 'pause' : 'table';
}

/** What is on the stage. A table that is playing out the game's last move has lost its controls. */
export function sceneOf<T extends GameTypes>(shell: Shell<T>): Screen | 'ending' {
  const screen = screenOf(shell);
  const ending = shell.view?.status === 'over' && shell.presenter.busy && !shell.replaying;
  return screen === 'table' && ending ? 'ending' : screen;
}

/** Returns true if the key was used. */
function useKey<T extends GameTypes>(shell: Shell<T>, event: KeyboardEvent): boolean {
  const layer = shell.dialogs.top ?? screenOf(shell);
  if (event.key === 'Escape' && (shell.dialogs.top ?? layer === 'closing')) {
    if (shell.dialogs.top) shell.dialogs.close();
    else showClosing(shell, false);
    return true;
  }
  const target = event.target as Element;
  // Shortcuts, typing, and the keys that press a button all belong to the browser.
  const pressesButton = [' ', 'Enter'].includes(event.key) && target.matches('a, button, summary');
  const isBrowsers =
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    pressesButton ||
    target.matches('input, select, textarea');
  const atTable = (layer === 'table' || layer === 'pause') && !shell.replaying;
  if (atTable && !isBrowsers && shell.table.keydown?.(event)) return true;
  if (event.key !== 'Escape' || !shell.fullScreen.fillsWindow) return false;
  void shell.fullScreen.toggle();
  return true;
}

function stage<T extends GameTypes>(shell: Shell<T>, screen: Screen): unknown {
  const { view, presenter } = shell;
  if (screen === 'loading') return nothing;
  if (screen === 'setup' || !view) return firstScreen(shell);
  const resultsAside =
    screen === 'table' && view.status === 'over' && !shell.replaying && !presenter.busy;
  return html`
    <div class="table" part="table" ?inert=${screen !== 'table'}>${shell.table.render(view)}</div>
    ${screen === 'pause' ? pauseScreen(shell) : nothing}
    ${screen === 'closing' ? closingScreen(shell, view) : nothing}
    ${
      resultsAside
        ? html`<button
            class="button primary results"
            part="button main-button"
            data-main
            @click=${() => showClosing(shell, true)}
          >
            ${shell.t('results')}
          </button>`
        : nothing
    }
  `;
}

/** The whole element: a toolbar over a stage, with dialogs, notices and effects on top. */
export function frame<T extends GameTypes>(shell: Shell<T>): unknown {
  const { top } = shell.dialogs;
  const screen = screenOf(shell);
  const keydown = (event: KeyboardEvent) => {
    shell.allowSound(event);
    if (event.defaultPrevented || !useKey(shell, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return html`<div
    class="frame ${shell.dark ? 'dark' : 'light'} ${shell.fullScreen.fillsWindow ? 'fills-window' : ''}"
    part="frame"
    role="group"
    aria-label=${shell.t('title')}
    aria-busy=${screen === 'loading'}
    lang=${shell.words.tag}
    tabindex="-1"
    ${styles({ '--tempo': shell.motion.duration(1) })}
    @keydown=${keydown}
  >
    <div class="toolbar" part="toolbar" ?inert=${top !== undefined || screen === 'loading'}>
      ${toolbar(shell)}
    </div>
    <div class="stage" ?inert=${top !== undefined}>${stage(shell, screen)}</div>
    ${top ? dialogBox(shell, top) : nothing} ${noticeList(shell)}
    <div class="effects" aria-hidden="true"></div>
  </div>`;
}
