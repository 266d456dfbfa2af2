import { html, nothing } from 'lit';
import type { GameTypes } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import type { Shell } from '../shell.js';
import { listStatistics, type Statistics } from '../storage/results.js';

function modeStatistics<T extends GameTypes>(
  { t, words }: Shell<T>,
  { mode, played, won, best }: Statistics,
): unknown {
  return html`<h3>${words.choice('mode', mode)}</h3>
    <dl class="figures">
      <div>
        <dt>${t('statistics.played')}</dt>
        <dd>${words.number(played)}</dd>
      </div>
      <div>
        <dt>${t('statistics.won')}</dt>
        <dd>${words.number(won)}</dd>
      </div>
    </dl>
    ${
      best.length > 0
        ? html`<small aria-hidden="true">${t('statistics.best')}</small>
            <ol class="rows" aria-label=${t('statistics.best')}>
              ${best.map(({ score, finishedAt }) => html`<li><b class="grow">${words.number(score)}</b><small>${words.date(finishedAt)}</small></li>`)}
            </ol>`
        : nothing
    }`;
}

export function statisticsDialog<T extends GameTypes>(shell: Shell<T>): Dialog {
  let modes: Statistics[] | undefined;
  async function load() {
    await shell.autosave.written;
    modes = await listStatistics(shell.spec.id).catch(() => []);
    shell.refresh();
  }
  void load();
  return {
    title: () => shell.t('statistics'),
    body: () =>
      modes?.length === 0
        ? html`<p class="quiet">${shell.t('statistics.empty')}</p>`
        : modes?.map((mode) => modeStatistics(shell, mode)),
  };
}
