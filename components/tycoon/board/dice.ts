import { html } from 'lit';

const ONE = 'M12 12h0';
const TWO = 'M6.5 17.5h0M17.5 6.5h0';
const FOUR = `${TWO}M6.5 6.5h0M17.5 17.5h0`;
const PIPS = [ONE, TWO, ONE + TWO, FOUR, ONE + FOUR, `${FOUR}M6.5 12h0M17.5 12h0`];

function die(face: number): unknown {
  return html`<svg class="die ${face === 1 ? 'one' : ''}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PIPS[face - 1] ?? ''} />
  </svg>`;
}

export function dice(faces: readonly number[]): unknown {
  return html`<div class="dice" part="dice">${faces.map(die)}</div>`;
}
