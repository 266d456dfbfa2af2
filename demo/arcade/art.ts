import { html, svg } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { GameId } from '../common/games.js';
import pictures from './art.json?pictures';

const place = (x: number, y: number, turn = 0, scale = 1) =>
  `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;

function picture(name: string, x: number, y: number, size: number): unknown {
  return svg`<g transform=${place(x - size / 2, y - size / 2, 0, size / 32)}>${unsafeSVG(pictures[name])}</g>`;
}

/** Pips by their cells in a grid of nine. */
const PIPS = { 1: [4], 3: [2, 4, 6], 5: [0, 2, 4, 6, 8] };

function die(face: keyof typeof PIPS, transform: string): unknown {
  return svg`<g transform=${transform}>
    <rect x="-24" y="-17" width="50" height="50" rx="12" fill="#0003" />
    <rect x="-25" y="-21" width="50" height="50" rx="12" fill="#d8ccb0" />
    <rect x="-25" y="-25" width="50" height="50" rx="12" fill="#fffaf0" />
    ${PIPS[face].map((cell) => svg`<circle cx=${((cell % 3) - 1) * 13} cy=${(Math.floor(cell / 3) - 1) * 13} r=${face === 1 ? 7 : 4.6} fill=${face === 1 ? '#d6336c' : '#29241c'} />`)}
  </g>`;
}

function tile(name: string, x: number, y: number, lit = false): unknown {
  return svg`<rect x=${x - 22} y=${y - 19} width="44" height="47" rx="9" fill="#c68d45" />
    <rect x=${x - 22} y=${y - 24} width="44" height="47" rx="9" fill="#fff8e8" stroke=${lit ? '#ffe066' : 'none'} stroke-width="3" />
    ${picture(name, x, y, 32)}`;
}

const BRICK_COLOURS = ['#ff6b8b', '#ffa94d', '#ffe066', '#4dd6c1'];
const BRICK_ROWS = ['xxx..xx', 'xxxxxx.', 'xxxxxx.', '.xxxx..'];

const SQUARES = [
  ['tokyo-tower', '#4dabf7'],
  ['airplane', '#ffd43b'],
  ['statue-of-liberty', '#ff6b6b'],
] as const;

const SCENES: Record<GameId, () => unknown> = {
  greed: () => [
    die(5, place(58, 92, -16, 0.9)),
    die(3, place(184, 96, 22, 0.85)),
    die(1, place(122, 68, 9, 1.2)),
  ],
  lianliankan: () => svg`
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="M45 90V38h150v52" stroke="#ffe066" stroke-width="13" opacity=".35" />
      <path d="M45 90V38h150v52" stroke="#fffbe0" stroke-width="4" />
    </g>
    ${[tile('cherries', 45, 96, true), tile('lemon', 95, 96), tile('tropical-fish', 145, 96), tile('cherries', 195, 96, true)]}`,
  breakout: () => svg`
    ${BRICK_ROWS.flatMap((row, y) =>
      Array.from(row, (cell, x) =>
        cell === 'x'
          ? svg`<rect x=${23 + x * 28} y=${24 + y * 15} width="25" height="12" rx="3" fill=${BRICK_COLOURS[y] ?? ''} />`
          : '',
      ),
    )}
    <path d="m112 132 83-52 5 8z" fill="#8fd3ff" opacity=".4" />
    <circle cx="198" cy="84" r="12" fill="#8fd3ff" opacity=".25" /><circle cx="198" cy="84" r="6" fill="#fff" />
    <rect x="78" y="134" width="60" height="9" rx="4.5" fill="#8fd3ff" />`,
  tycoon: () => svg`<g transform="rotate(-6 120 80)">
    ${SQUARES.map(
      ([name, colour], index) => svg`<g transform=${place(28 + index * 63, 48)}>
        <rect y="4" width="58" height="80" rx="8" fill="#0003" /><rect width="58" height="80" rx="8" fill="#fffdf6" />
        <path d="M0 20V8q0-8 8-8h42q8 0 8 8v12z" fill=${colour} />${picture(name, 29, 50, 42)}
      </g>`,
    )}
    ${[picture('house', 57, 40, 34), picture('top-hat', 184, 36, 38), picture('coin', 212, 124, 30)]}
  </g>`,
};

/** A game's poster. Its background comes from the class of the same name. */
export function art(game: GameId): unknown {
  return html`<span class="art ${game}"
    ><svg viewBox="0 0 240 160" aria-hidden="true">${SCENES[game]()}</svg></span
  >`;
}
