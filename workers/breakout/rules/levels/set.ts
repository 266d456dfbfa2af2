import { at } from '../../../core/rules/index.js';
import type { Level, Options } from '../../contract.js';
import type { Moment } from '../state.js';
import { BUILT_IN_LEVELS } from './built-in.js';

/** Units a tick. */
const FIRST_SPEED = 4.7;
const SPEED_PER_LEVEL = 0.12;
const CUSTOM_SPEED = 5;

export function levelsOf({ levels }: Options): readonly Level[] {
  return levels ?? BUILT_IN_LEVELS;
}

export function currentLevel({ state, options }: Moment): Level {
  return at(levelsOf(options), state.level - 1);
}

/** The built-in levels get faster. A set from outside may be hundreds long, so it keeps one speed. */
export function levelSpeed({ state, options }: Moment): number {
  return options.levels ? CUSTOM_SPEED : FIRST_SPEED + SPEED_PER_LEVEL * (state.level - 1);
}
