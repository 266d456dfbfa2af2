import { html } from 'lit';
import { styles } from '../../core/index.js';
import { colourOf, squarePicture } from '../art.js';
import { earningsOf } from '../board/deed.js';
import type { Context } from '../context.js';

/** A deed in a list: its colour and picture, its name, and a note that by default is what it earns. */
export function deedLine(context: Context, index: number, note?: unknown): unknown {
  const square = context.square(index);
  return html`<span
      class="deed-mark ${square.mortgaged ? 'mortgaged' : ''}"
      ${styles({ '--group': colourOf(square) })}
      >${squarePicture(square)}</span
    >
    <span class="grow"
      ><b>${context.placeOf(index)}</b><small>${note ?? earningsOf(context, square)}</small></span
    >`;
}

/** Deeds by group, each group where its first deed lies. */
export function byGroup(context: Context, deeds: readonly number[]): number[][] {
  const groupOf = (square: number) => context.square(square).group;
  return [...new Set(deeds.map(groupOf))].map((group) =>
    deeds.filter((square) => groupOf(square) === group),
  );
}

export function figures(entries: readonly (readonly [string, string | number] | false)[]): unknown {
  return html`<dl class="figures">
    ${entries
      .filter((entry) => entry !== false)
      .map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>`;
}
