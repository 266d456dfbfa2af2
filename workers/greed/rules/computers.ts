import type { Skill } from '../../core/contract.js';
import { at, type Thinker } from '../../core/rules/index.js';
import type { Move } from '../contract.js';
import { advise, prospects, rankMoves } from './odds/advice.js';
import { standings } from './odds/outlook.js';
import { inSteps } from './odds/plan.js';
import { isSolved } from './odds/solver.js';
import { studyOf } from './odds/study.js';
import { STEP } from './scoring.js';
import { legalMoves, type Table } from './state.js';

/** The points from this turn that would reach the target or, in the final round, take the lead. */
function pointsWanted({ state, options }: Table): number {
  const { seats, turn, chasers } = state;
  const goal = chasers ? Math.max(...seats.map(({ score }) => score)) + STEP : options.target;
  return goal - at(seats, turn).score;
}

/** Keeps all that scores, and tosses a coin between rolling and banking. */
function easyMove(table: Table, moves: Move[], chance: Thinker['chance']): Move {
  const { turnScore, chasers } = table.state;
  const banks = turnScore >= pointsWanted(table) || (!chasers && chance() < 0.5);
  return moves.find(({ type }) => banks && type === 'bank') ?? at(moves, 0);
}

/** Plays for the most points on average, and looks at the others only in the final round. */
function normalMove(table: Table): Move {
  const wanted = inSteps(pointsWanted(table));
  const banked = (steps: number) =>
    table.state.chasers && steps < wanted ? 0 : Math.min(steps, wanted);
  return at(rankMoves(prospects(table, { banked, lost: 0, missed: 0, enough: wanted })), 0).action;
}

export function suggest(table: Table, { player, skill, chance }: Thinker): Move | null {
  if (player !== table.state.turn) return null;
  const moves = legalMoves(table);
  if (moves.length === 1) return at(moves, 0);
  if (skill === 'easy') return easyMove(table, moves, chance);
  return skill === 'normal' ? normalMove(table) : at(advise(table), 0).action;
}

/** The solution is waited for only once it is of use, which in a long game is near the end. */
export function* prepare(table: Table, skill: Skill): Generator<void, void> {
  if (skill === 'easy') return;
  const study = studyOf(table.options);
  yield* study.throws.steps();
  if (skill === 'normal') return;
  yield* study.chase.steps();
  const near = standings(table).filter((standing) => isSolved(table.options, standing));
  if (near.length > 1) yield* study.solution.steps();
}
