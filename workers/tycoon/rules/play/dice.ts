import { randomInt } from '../../../core/rules/index.js';
import type { Play } from './play.js';

export function throwDice(
  play: Play,
  player: number,
  purpose: 'move' | 'jail' | 'rent',
): readonly [number, number] {
  const outcome = randomInt(play.state.random, 0, 35);
  const first = Math.floor(outcome / 6) + 1;
  const second = (outcome % 6) + 1;
  play.events.push({ type: 'rolled', player, dice: [first, second], purpose });
  return (play.state.dice = [first, second]);
}
