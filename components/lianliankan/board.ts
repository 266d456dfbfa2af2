import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Link } from '../../workers/lianliankan/contract.js';
import { styles } from '../core/index.js';
import { Faces } from './faces.js';
import { bestFit, type Fit, type Size } from './fit.js';
import { Grid } from './grid.js';
import { Picker, type PickerOwner } from './picker.js';
import type { GameShell, GameView } from './shell.js';
import { Tiles, type Tile } from './tiles.js';

/** The tiles, the links that flash between them, and the grid that takes picks. */
export class Board {
  readonly tiles = new Tiles();
  readonly links = new Set<Link>();
  readonly faces: Faces;
  readonly picker: Picker;
  readonly grid: Grid;
  /** Known once the board has been drawn. */
  fit: Fit | undefined;
  /** Ticks draw the element again and again, but the board only when this has risen. */
  #revision = 0;

  constructor(
    private readonly shell: GameShell,
    mismatched: PickerOwner['mismatched'],
  ) {
    const { changed } = this;
    this.faces = new Faces(shell, changed);
    this.picker = new Picker(shell, { changed, mismatched });
    this.grid = new Grid(shell, {
      changed,
      names: () => new Map(this.tiles.standing.map((tile) => [tile.cell, this.#nameOf(tile)])),
      selectedCell: () => this.picker.selected?.cell,
      pick: (cell) => {
        const tile = this.tiles.at(cell);
        if (tile) this.picker.pick(tile);
      },
    });
  }

  readonly changed = (): void => {
    this.#revision++;
    this.shell.refresh();
  };

  /** Puts out new tiles, which have nothing to do with those before. */
  deal(view: GameView): void {
    this.tiles.clear();
    this.tiles.arrange(view);
    this.links.clear();
    this.picker.letGo();
    this.grid.cursor = this.tiles.shown[0]?.cell ?? 0;
  }

  fitTo(stage: Size, view: GameView): Fit {
    return (this.fit = bestFit(stage, view.board, this.faces.areWords));
  }

  /** The element that draws a tile. */
  elementOf(tile: Tile): Element | undefined {
    return this.shell.find('.tiles')?.children[this.tiles.shown.indexOf(tile)];
  }

  render(view: GameView, fit: Fit): unknown {
    const { width, height } = fit.tile;
    const size = { '--tile-width': `${width}px`, '--tile-height': `${height}px` };
    return guard(
      [this.#revision, this.shell.words, width, height, fit.turned],
      () =>
        html`<div
          class="board ${view.status === 'paused' ? 'face-down' : ''} ${this.picker.armed ? 'armed' : ''}"
          part="board"
          ${styles(size)}
        >
          <div class="tiles" aria-hidden="true">
            ${repeat(
              this.tiles.shown,
              (tile) => tile,
              (tile) => this.#tile(tile, view, fit),
            )}
          </div>
          ${repeat(
            this.links,
            (link) => link,
            ({ points }) => linkLine(points.map((point) => fit.pixelOf(point)).join(' ')),
          )}
          ${this.grid.render(fit)}
        </div>`,
    );
  }

  #nameOf(tile: Tile): string {
    const { t, view } = this.shell;
    if (view?.status === 'paused') return t('tile.hidden');
    const name = this.faces.nameOf(tile);
    return view && isHinted(tile, view) ? t('tile.hinted', { name }) : name;
  }

  #tile(tile: Tile, view: GameView, fit: Fit): unknown {
    const [column, row] = fit.placeOf(tile.cell);
    const { width, height } = fit.tile;
    const selected = tile === this.picker.selected ? 'selected' : '';
    const state = tile.gone ? 'gone' : isHinted(tile, view) ? 'hinted' : '';
    return html`<div
      class="tile ${selected} ${state} ${tile.side ? 'second-side' : ''}"
      part="tile ${selected}"
      ${styles({ translate: `${column * width}px ${row * height}px` })}
    >
      ${this.faces.draw(tile, fit.tile)}
    </div>`;
  }
}

function isHinted({ cell }: Tile, { hint }: GameView): boolean {
  return cell === hint?.a || cell === hint?.b;
}

/** A glowing line: a wide halo under a bright core. */
export function linkLine(points: string): unknown {
  return html`<svg class="link" aria-hidden="true">
    <polyline points=${points} />
    <polyline points=${points} />
    <polyline points=${points} />
  </svg>`;
}
