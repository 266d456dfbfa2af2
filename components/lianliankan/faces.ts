import { html } from 'lit';
import { gameError } from '../../workers/core/contract.js';
import { isPicture } from '../../workers/lianliankan/contract.js';
import { picture, styles } from '../core/index.js';
import type { Size } from './fit.js';
import { fontSizeFor, widthInEms } from './lettering.js';
import { tableErrors } from './messages/en.js';
import pictures from './pictures.json?pictures';
import type { GameShell } from './shell.js';
import type { Tile } from './tiles.js';

const DRAWINGS = Object.values(pictures);

export function builtInFace(face: number): unknown {
  return picture(DRAWINGS[face - 1]);
}

/** "https://example.org/red-fox.png" is read out as "red fox". */
function nameInAddress(url: string): string | undefined {
  const file = /^(?!data:|blob:)(?:[^?#]*\/)?([^/?#]+)\.\w+(?:[?#]|$)/.exec(url)?.[1];
  try {
    return file && decodeURIComponent(file).replace(/[-_]+/g, ' ');
  } catch {
    return file;
  }
}

/** What tiles show, and what they are called: the built-in pictures, or a site's own faces. */
export class Faces {
  readonly #broken = new Set<string>();

  constructor(
    private readonly shell: GameShell,
    private readonly changed: () => void,
  ) {}

  /** Whether the faces need tiles that are wider than they are high. */
  get areWords(): boolean {
    const { faces, pairs } = this.shell.options ?? {};
    return (pairs?.flat() ?? faces ?? []).some(
      (face) => !isPicture(face) && widthInEms(face) > 2.2,
    );
  }

  /** Gives pictures that failed another chance. */
  reset(): void {
    this.#broken.clear();
    this.shell.notices.withdraw('picture');
  }

  nameOf(tile: Tile): string {
    const { t, words } = this.shell;
    const own = this.#ownFace(tile);
    if (own === undefined) return words.find(`face.${tile.face}`) ?? '';
    if (!isPicture(own)) return own;
    return nameInAddress(own) ?? t('tile.picture', { number: tile.face });
  }

  draw(tile: Tile, size: Size): unknown {
    const own = this.#ownFace(tile);
    if (own === undefined) return builtInFace(tile.face);
    if (isPicture(own)) return html`<img src=${own} alt="" @error=${() => this.#failed(own)} />`;
    const largest = size.height * (size.width > size.height * 1.1 ? 0.44 : 0.6);
    const fontSize = `${fontSizeFor(own, size, largest)}px`;
    return html`<span dir="auto" ${styles({ 'font-size': fontSize })}>${own}</span>`;
  }

  /** Where a picture fails, a built-in one stands in for it, on both sides if it is half of a pair. */
  #ownFace({ face, side }: Tile): string | undefined {
    const { faces, pairs } = this.shell.options ?? {};
    const sides = pairs?.[face - 1] ?? faces?.slice(face - 1, face) ?? [];
    return sides.some((own) => this.#broken.has(own)) ? undefined : sides[side];
  }

  #failed(url: string): void {
    if (this.#broken.has(url)) return;
    this.#broken.add(url);
    const refusal = { code: 'picture-failed', url: url.slice(0, 120) };
    this.shell.report(gameError(refusal, tableErrors), { topic: 'picture' });
    this.changed();
  }
}
