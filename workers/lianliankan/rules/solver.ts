import { at, randomInt, seedRandom } from '../../core/rules/index.js';
import type { Gravity, Hint, Move } from '../contract.js';
import type { Layout } from './layout.js';
import { listMoves } from './moves.js';
import { Rehearsal, type Pair } from './rehearsal.js';

/** The search is bounded by moves tried, not by time, so that it ends alike on every machine. */
const MOVES_TRIED = 1000;
/** After the first attempt, one move in so many is taken at random: now a few, now all. */
const STRAY_ODDS = [5, 1, 2];

/** Plays until no move is left, taking whichever open pair comes first in the plan. */
function attempt(
  { board, plan }: Layout,
  gravity: Gravity,
  stray: (moves: readonly Move[]) => Move | undefined,
): Pair[] {
  const turnOf = board.cells.map(() => 0);
  plan.forEach(([a, b], turn) => (turnOf[a] = turnOf[b] = turn));
  const rehearsal = new Rehearsal(board, gravity);
  const rank = ({ a, b }: Move) => {
    const turn = at(turnOf, rehearsal.tileIn(a));
    return turn === at(turnOf, rehearsal.tileIn(b)) ? turn : plan.length;
  };
  for (let moves = listMoves(board); moves.length > 0; moves = listMoves(rehearsal.board)) {
    const { a, b } =
      stray(moves) ?? moves.reduce((best, move) => (rank(move) < rank(best) ? move : best));
    rehearsal.remove([rehearsal.tileIn(a), rehearsal.tileIn(b)]);
  }
  return rehearsal.plan;
}

/** A plan that clears the board. The layout's own is found at once, for as long as it holds. */
export function solve(layout: Layout, gravity: Gravity): Pair[] | undefined {
  const random = seedRandom('search');
  for (let round = 0, tried = 0; tried < MOVES_TRIED; round++) {
    const odds = at(STRAY_ODDS, round % STRAY_ODDS.length);
    const plan = attempt(layout, gravity, (moves) =>
      round === 0 ? undefined : moves[randomInt(random, 0, odds * moves.length - 1)],
    );
    if (plan.length === layout.plan.length) return plan;
    // Setting up an attempt costs about as much as a few moves.
    tried += plan.length + 3;
  }
  return undefined;
}

/** A pair to take from a board that has a move, and the plan that it begins if one is found. */
export function advise(layout: Layout, gravity: Gravity): { hint: Hint; plan: Pair[] } {
  const plan = solve(layout, gravity);
  if (!plan) return { hint: { ...at(listMoves(layout.board), 0), sure: false }, plan: layout.plan };
  const [a, b] = at(plan, 0);
  return { hint: { a, b, sure: true }, plan };
}
