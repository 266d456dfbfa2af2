import type { ViewOf } from '../../workers/core/contract.js';
import type { Greed } from '../../workers/greed/contract.js';
import type { Shell } from '../core/index.js';
import type { Key } from './messages/en.js';

export type GreedShell = Shell<Greed, Key>;
export type GreedView = ViewOf<Greed>;

export function nameOf({ players }: GreedView, seat: number | null): string {
  return players[seat ?? -1]?.name ?? '';
}

/** Whether the next move is for somebody at this device to make. */
export function personToMove(shell: GreedShell, { status, players, deciding }: GreedView): boolean {
  return status === 'playing' && !shell.replaying && !players[deciding ?? -1]?.bot;
}

export function holds(dice: readonly number[], some: readonly number[]): boolean {
  return some.every((die) => dice.includes(die));
}

/** Whether two lists hold the same dice, in any order. */
export function sameDice(some: readonly number[], others: readonly number[]): boolean {
  return some.length === others.length && holds(others, some);
}
