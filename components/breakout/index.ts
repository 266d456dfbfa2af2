import { define } from '../core/index.js';
import { BreakoutGame } from './element.js';

define('breakout-game', BreakoutGame);

export { BreakoutGame };
export type { Breakout } from '../../workers/breakout/contract.js';

declare global {
  interface HTMLElementTagNameMap {
    'breakout-game': BreakoutGame;
  }
}
