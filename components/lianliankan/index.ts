import { define } from '../core/index.js';
import { LianliankanGame } from './element.js';

define('lianliankan-game', LianliankanGame);

export { LianliankanGame };
export type { Lianliankan } from '../../workers/lianliankan/contract.js';

declare global {
  interface HTMLElementTagNameMap {
    'lianliankan-game': LianliankanGame;
  }
}
