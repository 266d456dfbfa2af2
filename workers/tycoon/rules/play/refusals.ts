/** The values by which refusals name things, and the checks that several rules share. */
import { at } from '../../../core/rules/index.js';
import type { Refused } from '../../contract.js';
import type { Square } from '../board/layout.js';
import { holdingOf, playerAt, type Play } from './play.js';

export function who(play: Play, player: number): { player: number; name: string } {
  return { player, name: at(play.options.players, player).name };
}

export function which({ index, name }: Square): { square: number; deed: string } {
  return { square: index, deed: name.en };
}

export function checkPlayer(play: Play, seat: number): Refused | undefined {
  const player = play.state.players[seat];
  if (!player) return { code: 'no-such-player', seat };
  return player.bankrupt ? { code: 'player-out', ...who(play, seat) } : undefined;
}

export function checkOwner(play: Play, player: number, square: Square): Refused | undefined {
  if (!square.group) return { code: 'not-a-deed', ...which(square) };
  if (holdingOf(play, square).owner === player) return undefined;
  return { code: 'not-owner', ...who(play, player), ...which(square) };
}

/** In simple mode a player with no cash is out, so nobody may choose to spend the last of it. */
export function checkCash(play: Play, player: number, amount: number): Refused | undefined {
  const { cash } = playerAt(play, player);
  if (cash < amount) return { code: 'not-enough-cash', ...who(play, player), amount, cash };
  return play.simple && cash === amount ? { code: 'must-keep-cash' } : undefined;
}

export function checkNotSimple(play: Play): Refused | undefined {
  return play.simple ? { code: 'not-in-simple' } : undefined;
}
