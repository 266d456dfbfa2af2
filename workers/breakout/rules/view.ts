import { TICK_MS, type Options, type View } from '../contract.js';
import { countdownOf } from './flow.js';
import { currentLevel, levelsOf } from './levels/set.js';
import { canServe, paddleCentre, paddleWidth } from './paddle.js';
import { nextWorth } from './scoring.js';
import type { Moment } from './state.js';

/** Levels from outside may be impossible to clear. */
export function canSkip({ mode, levels }: Options): boolean {
  return mode === 'practice' || levels !== null;
}

export function viewOf(moment: Moment): View {
  const { state, options } = moment;
  const { outcome } = state;
  return {
    phase: state.phase,
    level: state.level,
    levelCount: levelsOf(options).length,
    levelName: currentLevel(moment).name,
    levelsCleared: state.levelsCleared,
    balls: state.lives,
    score: state.score,
    hundredMillions: state.hundredMillions,
    rally: state.rally,
    bestRally: state.bestRally,
    nextWorth: nextWorth(state),
    timeLeft: state.timeLeft,
    countdown: countdownOf(state),
    bricks: state.bricks,
    bricksLeft: state.bricksLeft,
    paddle: { x: paddleCentre(state), width: paddleWidth(state) },
    inPlay: state.balls.map(({ x, y, dx, dy }) => ({ x, y, dx, dy })),
    effects: state.effects.map(({ effect, ticks }) => ({ effect, timeLeft: ticks * TICK_MS })),
    canServe: !outcome && canServe(state),
    canSkip: !outcome && canSkip(options),
    outcome,
    winners: outcome === 'won' ? [0] : [],
  };
}
