import type { Board, Move } from '../contract.js';
import { findLink } from './link.js';
import { LONGEST_SIDE, Sightlines } from './sightlines.js';

const sightlines = new Sightlines();

/** Every pair that can be matched now, with `a` before `b`, in the order of the cells. */
export function listMoves(board: Board): Move[] {
  const { width, height, cells } = board;
  // No deal is too large for the masks, but a caller's own board may be.
  const masks = Math.max(width, height) <= LONGEST_SIDE ? sightlines.read(board) : undefined;

  // The tiles of one face form a chain, so that only equal tiles are ever compared.
  const nextEqual = new Array<number>(cells.length);
  const firstOfFace = new Array<number | undefined>(cells.length);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    const face = cells[cell];
    nextEqual[cell] = face ? (firstOfFace[face] ?? -1) : -1;
    if (face) firstOfFace[face] = cell;
  }

  const moves: Move[] = [];
  for (let a = 0; a < cells.length; a++) {
    for (let b = nextEqual[a] as number; b >= 0; b = nextEqual[b] as number) {
      if (masks ? masks.joins(a, b) : findLink(board, a, b)) moves.push({ a, b });
    }
  }
  return moves;
}
