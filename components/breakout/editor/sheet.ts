import { html, nothing, svg } from 'lit';
import {
  BONUSES,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  cellCorner,
  clamp,
  COLUMNS,
  EMPTY,
  FIELD_WIDTH,
  POWER_LOOKS,
  ROWS,
  toGrid,
  type Level,
  type Point,
} from '../../../workers/breakout/contract.js';
import { brickShape } from '../art.js';
import type { BreakoutShell } from '../shell.js';
import { brushName } from './brush.js';

const HEIGHT = ROWS * BRICK_HEIGHT;
const RULING =
  Array.from({ length: COLUMNS }, (_, x) => `M${x * BRICK_WIDTH} 0V${HEIGHT}`).join('') +
  Array.from({ length: ROWS }, (_, y) => `M0 ${y * BRICK_HEIGHT}H${FIELD_WIDTH}`).join('');

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface SheetOwner {
  level(): Level;
  /** Paints or erases a cell, as part of the stroke under way. */
  dab(cell: number, erasing: boolean): void;
  endStroke(): void;
}

function bonusShape(bonus: string, { x, y }: Point): unknown {
  const power = BONUSES[bonus];
  if (!power) return nothing;
  const { colour, mark } = POWER_LOOKS[power];
  return svg`<g transform="translate(${x + 11} ${y + 1}) scale(.75)">
    <circle class="mark" cx="12" cy="12" r="12" fill=${colour} />
    <path class="mark" d=${mark} transform="translate(2.4 2.4) scale(.8)" />
  </g>`;
}

/** The grid that is painted on. It is one control with a cursor, not 252 tiny buttons. */
export class Sheet {
  /** In columns and rows. */
  #cursor: Point = { x: 6, y: 4 };
  #stroke: { erasing: boolean } | undefined;

  constructor(
    private readonly shell: BreakoutShell,
    private readonly owner: SheetOwner,
  ) {}

  render(): unknown {
    const { bricks, bonuses } = this.owner.level();
    const { x, y } = cellCorner(this.#cell);
    return html`<div
      class="sheet"
      role="application"
      tabindex="0"
      aria-label=${this.shell.t('editor.sheet')}
      @pointerdown=${this.#press}
      @pointermove=${this.#drag}
      @lostpointercapture=${this.#lift}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @keydown=${this.#keydown}
    >
      <svg viewBox="0 0 ${FIELD_WIDTH} ${HEIGHT}" aria-hidden="true">
        <path class="ruling" d=${RULING} />
        ${Array.from(toGrid(bricks), (brick, cell) => brickShape(brick, cellCorner(cell)))}
        ${Array.from(toGrid(bonuses), (bonus, cell) => bonusShape(bonus, cellCorner(cell)))}
        <rect class="cursor" x=${x} y=${y} width=${BRICK_WIDTH} height=${BRICK_HEIGHT} rx="4" />
      </svg>
    </div>`;
  }

  get #cell(): number {
    return this.#cursor.y * COLUMNS + this.#cursor.x;
  }

  #moveTo({ x, y }: Point): void {
    this.#cursor = { x: clamp(x, 0, COLUMNS - 1), y: clamp(y, 0, ROWS - 1) };
    this.shell.refresh();
  }

  #under({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * COLUMNS),
      y: Math.floor(((clientY - top) / height) * ROWS),
    };
  }

  readonly #press = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroke = { erasing: event.button === 2 };
    this.#moveTo(this.#under(event));
    this.owner.dab(this.#cell, this.#stroke.erasing);
  };

  /** A quick stroke skips cells between one event and the next, and they are painted too. */
  readonly #drag = (event: PointerEvent): void => {
    const from = this.#cursor;
    const to = this.#under(event);
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; this.#stroke && step <= steps; step++) {
      const along = (start: number, end: number) =>
        Math.round(start + ((end - start) * step) / steps);
      this.#moveTo({ x: along(from.x, to.x), y: along(from.y, to.y) });
      this.owner.dab(this.#cell, this.#stroke.erasing);
    }
  };

  readonly #lift = (): void => {
    this.#stroke = undefined;
    this.owner.endStroke();
  };

  readonly #keydown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const erases = ['Delete', 'Backspace'].includes(event.key);
    const paints = [' ', 'Enter'].includes(event.key) || (arrow && event.shiftKey);
    if (event.altKey || event.metaKey || event.ctrlKey || !(arrow ?? (erases || paints))) return;
    event.preventDefault();
    if (arrow) this.#moveTo({ x: this.#cursor.x + arrow.x, y: this.#cursor.y + arrow.y });
    if (erases || paints) {
      this.owner.dab(this.#cell, erases);
      this.owner.endStroke();
    }
    this.#sayCell();
  };

  #sayCell(): void {
    const { shell } = this;
    const contents = (['bricks', 'bonuses'] as const)
      .map((layer) => ({ layer, letter: toGrid(this.owner.level()[layer]).charAt(this.#cell) }))
      .filter(({ layer, letter }) => layer === 'bricks' || letter !== EMPTY)
      .map((brush) => brushName(shell, brush));
    const { x, y } = this.#cursor;
    shell.notices.narrate(shell.t('editor.cell', { row: y + 1, column: x + 1, contents }));
  }
}
