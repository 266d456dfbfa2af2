/** Rule 6. */
import { at } from '../../../core/rules/index.js';
import type { Square } from '../board/layout.js';
import { throwDice } from './dice.js';
import { bill } from './money.js';
import { holdingOf, ownsAll, type Play } from './play.js';

/** The rent of a deed with no buildings, whose owner has `owned` of its group. */
export function bareRent(play: Play, { kind, rents, members }: Square, owned: number): number {
  if (kind !== 'city') return at(rents, Math.min(owned, rents.length) - 1);
  return at(rents, 0) * (owned === members.length && !play.simple ? 2 : 1);
}

export function ownedInGroup(play: Play, player: number, { members }: Square): number {
  let owned = 0;
  for (const deed of members) if (holdingOf(play, deed).owner === player) owned++;
  return owned;
}

/** What a visitor pays now. For a utility, it is the number that multiplies the dice. */
export function rentOf(play: Play, square: Square): number {
  const { owner, level, mortgaged } = holdingOf(play, square);
  if (owner === null || mortgaged) return 0;
  if (level > 0) return at(square.rents, level);
  return bareRent(play, square, ownedInGroup(play, owner, square));
}

export function hasWholeGroup(play: Play, square: Square): boolean {
  const { owner } = holdingOf(play, square);
  return owner !== null && !play.simple && ownsAll(play, owner, square.members);
}

function rentDue(play: Play, player: number, square: Square, multiplier?: number): number {
  if (square.kind !== 'utility') return rentOf(play, square) * (multiplier ?? 1);
  const [first, second] = multiplier
    ? throwDice(play, player, 'rent')
    : (play.state.dice ?? [0, 0]);
  return (first + second) * (multiplier ? multiplier * play.options.scale : rentOf(play, square));
}

export function chargeRent(
  play: Play,
  player: number,
  owner: number,
  square: Square,
  multiplier?: number,
): void {
  if (holdingOf(play, square).mortgaged) {
    play.events.push({ type: 'rent-waived', player, square: square.index });
    return;
  }
  const rent = rentDue(play, player, square, multiplier);
  play.state.agenda.unshift(bill(player, [owner], rent, 'rent', square.index));
}
