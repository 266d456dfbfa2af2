/** Where buildings may stand (rules 9 and 10), and what they take from the bank's stock. */
import { HOTEL, type Building } from '../../contract.js';
import type { Group, Square } from '../board/layout.js';
import { holdingOf, type Play } from './play.js';

/** Building levels by square, for trying out an order without touching the game. */
export type Levels = number[];

export function levelsNow(play: Play): Levels {
  return play.state.holdings.map(({ level }) => level);
}

export function levelOf(levels: Levels, city: Square): number {
  return levels[city.index] as number;
}

export function housesAt(level: number): number {
  return level === HOTEL ? 0 : level;
}

export function nextBuilding(level: number): Building {
  return level === HOTEL - 1 ? 'hotel' : 'house';
}

export function stockOf({ state: { bank } }: Play, building: Building): number {
  return building === 'house' ? bank.houses : bank.hotels;
}

/** The one way that buildings come and go, so that the bank's stock always agrees. */
export function setLevel(play: Play, city: Square, level: number): void {
  const { bank } = play.state;
  const holding = holdingOf(play, city);
  bank.houses += housesAt(holding.level) - housesAt(level);
  bank.hotels += Number(holding.level === HOTEL) - Number(level === HOTEL);
  holding.level = level;
}

export function canBuildOn(play: Play, player: number, group: Group): boolean {
  for (const city of group) {
    const { owner, mortgaged } = holdingOf(play, city);
    if (owner !== player || mortgaged) return false;
  }
  return true;
}

export function buildableGroups(play: Play, player: number): Group[] {
  return play.board.colours.filter((group) => canBuildOn(play, player, group));
}

/** A city that stands more than one level above another of its group. */
export function findUneven(levels: Levels, group: Group): Square | undefined {
  const fewest = Math.min(...group.map((city) => levelOf(levels, city)));
  return group.find((city) => levelOf(levels, city) > fewest + 1);
}

/** Whether one even step on this city would be this kind of building. */
export function takes(levels: Levels, city: Square, building: Building): boolean {
  const level = levelOf(levels, city);
  return (
    level < HOTEL &&
    nextBuilding(level) === building &&
    city.members.every((other) => levelOf(levels, other) >= level)
  );
}

/** The cities on which a player could put one such building now, from the cheapest group up. */
export function sitesFor(
  play: Play,
  player: number,
  building: Building,
  levels = levelsNow(play),
): Square[] {
  const sites: Square[] = [];
  for (const group of buildableGroups(play, player)) {
    sites.push(...group.filter((city) => takes(levels, city, building)).reverse());
  }
  return sites;
}
