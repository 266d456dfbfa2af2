import { html } from 'lit';
import { styles } from '../core/index.js';
import { drawing } from './art.js';
import { dice } from './board/dice.js';

const SKYLINE = ['ferris-wheel', 'mosque', 'statue-of-liberty', 'tokyo-tower', 'castle'];

/** A globe with landmarks standing round it. */
export function cover(): unknown {
  return html`<div class="globe">
    ${SKYLINE.map((name, place) => html`<span class="sight" ${styles({ '--place': place - 2 })}>${drawing(name)}</span>`)}
    ${drawing('globe-showing-europe-africa')}
    ${['airplane', 'money-bag'].map((name) => html`<span class=${name}>${drawing(name)}</span>`)}
    ${dice([5, 6])}
  </div>`;
}
