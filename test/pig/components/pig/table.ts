import { html } from 'lit';
import type { Shell, Table } from '../../../../components/core/index.js';
import type { Pig } from '../../workers/pig/contract.js';
import type { Key } from './messages.js';

function scores({ players }: Pig['view']): unknown {
  return html`<dl class="figures">
    ${players.map(
      ({ name, score }) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${score}</dd>
        </div>`,
    )}
  </dl>`;
}

export function pigTable(shell: Shell<Pig, Key>): Table<Pig> {
  const { t } = shell;
  return {
    cover: () => html`<b class="die">6</b>`,
    help: ({ target }) => html`<p>${t('rules', { target })}</p>`,
    render(view) {
      const waiting = shell.computerToMove || shell.replaying;
      return html`<div class="pen">
        ${scores(view)}<b class="die">${view.die}</b>
        <button
          class="button primary"
          data-main
          ?disabled=${waiting}
          @click=${() => shell.act({ type: 'roll' })}
        >
          ${t('roll')}
        </button>
        <button class="button" ?disabled=${waiting} @click=${() => shell.act({ type: 'hold' })}>
          ${t('hold', { points: view.turnScore })}
        </button>
      </div>`;
    },
    present(events, { players }) {
      for (const event of events) {
        if (event.type !== 'rolled') continue;
        shell.notices.narrate(t('rolled', { name: players[event.player]?.name, die: event.die }));
        shell.sound.play([{ pitch: 'noise', length: 0.08 }]);
      }
    },
    closing: (view) => ({
      headline: t('wins', { name: view.winners.map((seat) => view.players[seat]?.name) }),
      body: scores(view),
    }),
  };
}
