import { define } from '../core/index.js';
import { TycoonGame } from './element.js';

define('tycoon-game', TycoonGame);

export { TycoonGame };
export type { Tycoon } from '../../workers/tycoon/contract.js';

declare global {
  interface HTMLElementTagNameMap {
    'tycoon-game': TycoonGame;
  }
}
