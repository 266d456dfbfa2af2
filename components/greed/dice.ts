import { html } from 'lit';
import { styles } from '../core/index.js';
import type { GreedShell } from './shell.js';

export const FACES = [1, 2, 3, 4, 5, 6];

/** One face of a die. Its pips are backgrounds, which cost far less to lay out than drawings. */
export function face(value: number): unknown {
  return html`<i class="face face-${value}"></i>`;
}

/**
 * A solid die with `value` on top. It is turned to show that face, rather than given other faces,
 * so that a throw has none to style or paint again. For the same reason, laying it `flat` changes
 * only the one side that stays in sight.
 */
export function cube(value: number, { flat = false } = {}): unknown {
  const side = (pips: number) =>
    html`<span class="side side-${pips} ${flat && pips === value ? 'alone' : ''}"
      >${face(pips)}</span
    >`;
  return html`<span class="cube"
    ><span class="sides shows-${value}">${FACES.map(side)}</span></span
  >`;
}

const between = (min: number, max: number) => min + Math.random() * (max - min);

/** Throws the dice in from the side of the table, and resolves when they have come to rest. */
export function tumble(shell: GreedShell): Promise<unknown> {
  const dice = [...(shell.find('.dice')?.querySelectorAll('.die:not(.aside)') ?? [])];
  return Promise.all(
    dice.flatMap((die, index) => {
      const timing = { duration: between(650, 820), delay: index * 20 };
      const [x, y] = [between(-4.5, -3), between(0, 2)];
      const hop = (left: number, height: number) => ({
        transform: `translate(${x * left}em, ${y * left - height}em) scale(${1 + height / 2})`,
        easing: height > 0 ? 'ease-in' : 'ease-out',
      });
      const hops = [hop(1, 1), hop(0.5, 0), hop(0.25, 0.4), hop(0.1, 0), hop(0.03, 0.1), hop(0, 0)];
      const axis = `${between(-1, 1)} 1 ${between(-0.5, 0.5)}`;
      const turns = { rotate: [`${axis} ${between(-2.4, -1.6)}turn`, `${axis} 0turn`] };
      return [
        shell.motion.animate(die, hops, { ...timing, easing: 'linear' }),
        shell.motion.animate(die.firstElementChild, turns, timing),
      ];
    }),
  );
}

/** Face, place and turn of each die on the cover. */
const COVER = [
  [3, -2.3, -0.3, -24],
  [6, 2.3, -0.25, 28],
  [5, -1.25, 0.45, 14],
  [5, 1.25, 0.5, -16],
  [1, 0, -0.3, 9],
] as const;

export function coverDice(): unknown {
  return html`<div class="cover-dice">
    ${COVER.map(
      ([value, x, y, turn]) =>
        html`<span class="die" ${styles({ translate: `${x}em ${y}em`, rotate: `${turn}deg` })}
          >${cube(value)}</span
        >`,
    )}
  </div>`;
}
