import type { Board, Gravity, Slide } from '../contract.js';

/** A stretch of a row or column, as the place where tiles come to rest and the way back from it. */
type Run = [rest: number, step: 1 | -1, length: number];

const toStart = (size: number): Run[] => [[0, 1, size]];
const toEnd = (size: number): Run[] => [[size - 1, -1, size]];

/** Where a line has a middle cell, it belongs to the first half. */
function toMiddle(size: number): Run[] {
  const half = Math.ceil(size / 2);
  return [
    [half - 1, -1, half],
    [half, 1, size - half],
  ];
}

function toEnds(size: number): Run[] {
  const half = Math.ceil(size / 2);
  return [
    [0, 1, half],
    [size - 1, -1, size - half],
  ];
}

const PULLS: Record<Gravity, { vertical: boolean; runs: (size: number) => Run[] }> = {
  none: { vertical: true, runs: () => [] },
  down: { vertical: true, runs: toEnd },
  up: { vertical: true, runs: toStart },
  left: { vertical: false, runs: toStart },
  right: { vertical: false, runs: toEnd },
  'gather-row': { vertical: true, runs: toMiddle },
  'split-row': { vertical: true, runs: toEnds },
  'gather-column': { vertical: false, runs: toMiddle },
  'split-column': { vertical: false, runs: toEnds },
};

/** Slides the tiles as far as they go. Each slide ends in a cell that those before it left empty. */
export function settle({ width, height, cells }: Board, gravity: Gravity): Slide[] {
  const { vertical, runs } = PULLS[gravity];
  const [lines, size, lineStride, stride] = vertical
    ? [width, height, 1, width]
    : [height, width, width, 1];
  const slides: Slide[] = [];
  for (const [rest, step, length] of runs(size)) {
    for (let line = 0; line < lines; line++) {
      let to = line * lineStride + rest * stride;
      for (let from = to, seen = 0; seen < length; seen++, from += step * stride) {
        const face = cells[from];
        if (!face) continue;
        if (from !== to) {
          cells[to] = face;
          cells[from] = 0;
          slides.push({ from, to });
        }
        to += step * stride;
      }
    }
  }
  return slides;
}
