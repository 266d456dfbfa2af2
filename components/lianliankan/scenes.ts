import { html, nothing } from 'lit';
import { icon, icons, picture, styles, type Closing } from '../core/index.js';
import { glowingLine } from './board.js';
import { drawingOf } from './faces.js';
import { clockFace, figure } from './gauges.js';
import type { GameShell, GameView } from './shell.js';

/** A small board, by rows. The two pandas are joined round the top of the tiles between them. */
const COVER = [
  [0, 0, 0, 0, 0, 0],
  [2, 1, 9, 7, 0, 10],
  [5, 11, 3, 8, 2, 4],
];
const COVER_LINK = '.5,1.1 .5,.5 4.5,.5 4.5,2.1';
const JOINED_FACE = 2;

export function cover(): unknown {
  const tile = (face: number, column: number, row: number) =>
    html`<div
      class="tile ${face === JOINED_FACE ? 'selected' : ''}"
      ${styles({ '--column': column, '--row': row })}
    >
      ${picture(drawingOf(face))}
    </div>`;
  return html`<div class="cover-board">
    <svg class="link" viewBox="0 0 6 3" preserveAspectRatio="none">${glowingLine(COVER_LINK)}</svg>
    ${COVER.map((faces, row) => faces.map((face, column) => (face ? tile(face, column, row) : nothing)))}
  </div>`;
}

function results({ t, words }: GameShell, view: GameView, ...more: unknown[]): unknown {
  return html`<dl class="figures">
    ${figure('', t('score'), words.number(view.score))}
    ${view.items ? figure('', t('bonus'), words.number(view.bonus)) : nothing} ${more}
  </dl>`;
}

function trio(...faces: number[]): unknown {
  return html`<div class="trio" aria-hidden="true">
    ${faces.map((face) => html`<div class="tile">${picture(drawingOf(face))}</div>`)}
  </div>`;
}

const [STAR, CROWN, CLOCK, TROPHY] = [8, 33, 77, 85];

function timeLeft({ t }: GameShell, view: GameView): unknown {
  return view.timeLeft === null ? nothing : figure('', t('time-left'), clockFace(view.timeLeft));
}

export function levelCleared(shell: GameShell, view: GameView): unknown {
  const { t } = shell;
  return html`<div class="interlude">
    <div class="card" role="group" aria-labelledby="cleared-title">
      <div class="card-body">
        ${trio(STAR, CROWN, STAR)}
        <h2 id="cleared-title">${t('cleared', { level: view.level })}</h2>
        ${results(shell, view, timeLeft(shell, view))}
      </div>
      ${
        shell.replaying
          ? nothing
          : html`<div class="card-actions">
              <button
                class="button primary"
                part="button main-button"
                data-main
                @click=${() => shell.act({ type: 'next' })}
              >
                ${icon(icons.play)}${t('next')}
              </button>
            </div>`
      }
    </div>
  </div>`;
}

export function closing(shell: GameShell, view: GameView): Closing {
  const { t } = shell;
  const won = view.winners.length > 0;
  const { level, lastLevel, pairsLeft } = view;
  const reached = lastLevel > 1 ? figure('', t('level-reached'), `${level}/${lastLevel}`) : nothing;
  const left = won ? timeLeft(shell, view) : figure('', t('pairs-left'), pairsLeft);
  return {
    headline: t(won ? 'won' : 'time-up'),
    body: [won ? trio(STAR, TROPHY, STAR) : trio(CLOCK), results(shell, view, reached, left)],
  };
}
