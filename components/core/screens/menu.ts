import { html } from 'lit';
import type { GameTypes } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import { icon, icons } from '../drawing.js';
import type { Shell } from '../shell.js';
import type { MenuItem } from '../table.js';
import { confirm } from './confirm.js';
import { SavesDialog } from './saves.js';
import { settingsDialog } from './settings.js';
import { statisticsDialog } from './statistics.js';

async function restart<T extends GameTypes>(shell: Shell<T>): Promise<void> {
  if (await confirm(shell, shell.t('restart'), shell.t('restart.ask'))) await shell.restart();
}

function menuItems<T extends GameTypes>(shell: Shell<T>): MenuItem[] {
  const { t, dialogs, view, element } = shell;
  const atTable = shell.screen === 'table' && !shell.replaying;
  const leaveReplay = () => void element.closeReplay().catch(() => undefined);
  const items: (MenuItem | false)[] = [
    shell.replaying && { icon: icons.close, label: t('replay.close'), run: leaveReplay },
    atTable && { icon: icons.add, label: t('new-game'), run: () => (shell.screen = 'setup') },
    atTable &&
      view?.status !== 'over' && {
        icon: icons.restart,
        label: t('restart'),
        run: () => void restart(shell),
      },
    ...(shell.table.menu?.() ?? []),
    { icon: icons.folder, label: t('saves'), run: () => dialogs.open(new SavesDialog(shell)) },
    !element.noSave && {
      icon: icons.chart,
      label: t('statistics'),
      run: () => dialogs.open(statisticsDialog(shell)),
    },
    { icon: icons.sliders, label: t('settings'), run: () => dialogs.open(settingsDialog(shell)) },
  ];
  return items.filter((item) => item !== false);
}

export function menuDialog<T extends GameTypes>(shell: Shell<T>): Dialog {
  const choose = (item: MenuItem) => {
    shell.dialogs.close();
    item.run();
  };
  return {
    title: () => shell.t('menu'),
    body: () =>
      html`<div class="menu">
        ${menuItems(shell).map((item) => html`<button part="button" @click=${() => choose(item)}>${icon(item.icon)}${item.label}</button>`)}
      </div>`,
  };
}
