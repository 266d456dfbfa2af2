import type { Options } from '../../contract.js';
import { bestKeep, everyKeep, FACES, STEP } from '../scoring.js';
import { diceAfterKeeping } from '../state.js';

/** A turn's points, in steps, and its dice left make one number: `steps * ROW + dice`. */
export const ROW = 7;

/** All the throws that offer the same keeps. */
export interface Outcome {
  chance: number;
  /** The points that each keep adds and the dice that it leaves, as one number. */
  readonly keeps: readonly number[];
}

/** What can come of throwing some number of dice. */
export interface Throws {
  /** The chance that nothing can be kept. */
  readonly risk: number;
  readonly outcomes: readonly Outcome[];
}

/** Each throw of `count` more dice, whatever its order, with its chance. */
function* sortedThrows(
  count: number,
  dice: number[] = [],
  chance = 1,
): Generator<[number[], number]> {
  if (count === 0) {
    yield [dice, chance];
    return;
  }
  for (const face of FACES.slice((dice.at(-1) ?? 1) - 1)) {
    const next = [...dice, face];
    const orders = next.length / next.filter((die) => die === face).length;
    yield* sortedThrows(count - 1, next, (chance * orders) / 6);
  }
}

function* tally(options: Options, count: number, leastPoints: number): Generator<void, Throws> {
  const { chooseDice, scoring } = options;
  const outcomes = new Map<string, Outcome>();
  let risk = 0;
  for (const [dice, chance] of sortedThrows(count)) {
    const offered = (chooseDice ? everyKeep(dice, scoring) : [bestKeep(dice, scoring)])
      .filter(({ points }) => points > 0 && points >= leastPoints)
      .map(
        (keep) => (keep.points / STEP) * ROW + diceAfterKeeping(options, count, keep.dice.length),
      );
    const keeps = [...new Set(offered)].sort();
    const known = outcomes.get(keeps.join());
    if (keeps.length === 0) risk += chance;
    else if (known) known.chance += chance;
    else outcomes.set(keeps.join(), { chance, keeps });
    yield;
  }
  return { risk, outcomes: [...outcomes.values()] };
}

export interface ThrowTable {
  readonly options: Options;
  /** By the number of dice, from 0. */
  readonly byDice: readonly Throws[];
  /** A first throw that has to reach the entry. */
  readonly entering: Throws;
}

export function* tallyThrows(options: Options): Generator<void, ThrowTable> {
  const byDice: Throws[] = [];
  while (byDice.length <= options.dice) byDice.push(yield* tally(options, byDice.length, 0));
  return { options, byDice, entering: yield* tally(options, options.dice, options.entry) };
}
