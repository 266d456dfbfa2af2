import type { Standing } from './chase.js';
import { FARTHEST, Plan } from './plan.js';
import type { Duel } from './solver.js';
import type { ThrowTable } from './throws.js';

/** Too small to change how a turn is played. */
const NUDGE = 1e-7;

/** Close to the normal distribution, from operations that every JavaScript engine rounds alike. */
function sigmoid(deviations: number): number {
  const eighth = (1.7 * deviations) / 8;
  let odds = eighth + Math.sqrt(1 + eighth * eighth);
  for (let squared = 0; squared < 3; squared++) odds *= odds;
  return odds / (1 + odds);
}

/**
 * Estimates a game of two as a race. The mean and the variance of the turns that each player still
 * needs follow from those of one turn's points, and the difference is taken to be normal.
 */
export function estimateRace(throws: ThrowTable): Duel {
  const { entryEachRound, entryBy } = throws.options;
  const turnWorth = (banked: (steps: number) => number, entered: boolean, lost = 0) =>
    new Plan(throws, { banked, lost, missed: 0, enough: FARTHEST }, entered).opening;
  const pace = turnWorth((steps) => steps, !entryEachRound);
  const square =
    (turnWorth((steps) => steps + NUDGE * steps * steps, !entryEachRound) - pace) / NUDGE;
  const spread = square / (pace * pace) - 1;
  const overshoot = square / (2 * pace);
  const entryChance = turnWorth(() => 1, false, entryBy === 'throw' ? 1 : 0);
  const entrySteps = turnWorth((steps) => steps, false) / entryChance;

  function turnsNeeded({ toGo, entered }: Standing) {
    const waits = !entered && !entryEachRound;
    const waiting = waits ? 1 / entryChance : 0;
    const running = Math.max(0, toGo + overshoot - (waits ? entrySteps : 0)) / pace;
    return { mean: waiting + running, variance: waiting * (waiting - 1) + running * spread };
  }

  return (throwing, waiting) => {
    const mine = turnsNeeded(throwing);
    const theirs = turnsNeeded(waiting);
    // Throwing first is worth half a turn.
    return sigmoid((theirs.mean + 0.5 - mine.mean) / Math.sqrt(mine.variance + theirs.variance));
  };
}
