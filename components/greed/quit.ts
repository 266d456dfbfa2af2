import { html, nothing } from 'lit';
import { confirm, seatBadge, type Dialog } from '../core/index.js';
import type { GreedShell } from './shell.js';

/** Anyone may quit at any time, so this asks who, and then whether they mean it. */
export function quitDialog(shell: GreedShell): Dialog {
  const { t, dialogs } = shell;
  const quit = async (player: number, name: string) => {
    if (!(await confirm(shell, t('quit'), t('quit.ask', { name })))) return;
    dialogs.closeAll();
    await shell.act({ type: 'quit', player });
  };
  return {
    title: () => t('quit.who'),
    body: () =>
      html`<div class="menu">
        ${shell.view?.players.map((player, seat) =>
          player.quit
            ? nothing
            : html`<button part="button" @click=${() => quit(seat, player.name)}>
                ${seatBadge(player, seat)}<span class="clipped">${player.name}</span>
              </button>`,
        )}
      </div>`,
  };
}
