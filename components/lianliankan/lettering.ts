import type { Size } from './fit.js';

/** Characters that are a full em wide, and between which a line may break. */
const WIDE = /[\u1100-\u11ff\u2600-\u27bf\u2e80-\ud7ff\uf900-\uffef\u{1f000}-\u{3ffff}]/gu;
const SILENT = /\p{M}|\u200d/gu;
const LINE_HEIGHT = 1.15;
const SMALLEST = 8;

/** An estimate that errs on the wide side. Measuring would force a layout for every tile. */
export function widthInEms(text: string): number {
  const visible = text.replace(SILENT, '');
  const narrow = visible.replace(WIDE, '');
  const broad = narrow.match(/[A-Zmw@%×÷+=]/g)?.length ?? 0;
  return (visible.match(WIDE)?.length ?? 0) * 1.05 + narrow.length * 0.6 + broad * 0.25;
}

/** The largest type, up to `largest`, in which a text fits a tile on one to four lines. */
export function fontSizeFor(text: string, { width, height }: Size, largest: number): number {
  const longestWord = Math.max(...text.replace(WIDE, ' ').split(/\s/).map(widthInEms), 1);
  const sizes = [1, 2, 3, 4].map((lines) => {
    // Lines break unevenly, so several of them need some slack.
    const line = lines === 1 ? widthInEms(text) : (1.3 * widthInEms(text)) / lines;
    return Math.min(
      (width * 0.86) / Math.max(line, longestWord),
      (height * 0.8) / (lines * LINE_HEIGHT),
    );
  });
  return Math.floor(Math.max(SMALLEST, Math.min(Math.max(...sizes), largest)));
}
