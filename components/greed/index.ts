import { define } from '../core/index.js';
import { GreedGame } from './element.js';

define('greed-game', GreedGame);

export { GreedGame };
export type { Greed } from '../../workers/greed/contract.js';

declare global {
  interface HTMLElementTagNameMap {
    'greed-game': GreedGame;
  }
}
