import { define } from '../../../../components/core/index.js';
import { PigGame } from './element.js';

define('pig-game', PigGame);

export { PigGame };

declare global {
  interface HTMLElementTagNameMap {
    'pig-game': PigGame;
  }
}
