import type { ViewOf } from '../../workers/core/contract.js';
import type { Lianliankan } from '../../workers/lianliankan/contract.js';
import type { Shell } from '../core/index.js';
import type { Key } from './messages/en.js';

export type GameShell = Shell<Lianliankan, Key>;
export type GameView = ViewOf<Lianliankan>;

/** Whether the player can make a move on the board now. */
export function isOpen({ view, replaying }: GameShell): boolean {
  return view?.status === 'playing' && !view.cleared && !replaying;
}
