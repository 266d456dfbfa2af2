import type { Position } from '../../../core/rules/index.js';
import type { GameEvent, Move, Options, Refused, Tycoon } from '../../contract.js';
import { layoutOf, type Layout, type Square } from '../board/layout.js';
import { WORLD } from '../board/world.js';
import type { Holding, Player, State } from '../state.js';

/** A game as every rule sees it. */
export interface Play {
  readonly state: State;
  readonly options: Options;
  readonly board: Layout;
  readonly simple: boolean;
  /** What has happened so far in the move being made. */
  events: GameEvent[];
}

export type MoveOf<Type extends Move['type']> = Move & { type: Type };

/** One kind of move. `check` leaves the state alone, and `apply` takes only what it has passed. */
export interface Rule<Type extends Move['type']> {
  check(play: Play, move: MoveOf<Type>): Refused | undefined;
  apply(play: Play, move: MoveOf<Type>): void;
}

const plays = new WeakMap<State, Play>();

export function playOf({ state, options }: Position<Tycoon, State>): Play {
  let play = plays.get(state);
  if (!play) {
    const board = layoutOf(options.board ?? WORLD, options.scale, state.homes);
    play = { state, options, board, simple: options.mode === 'simple', events: [] };
    plays.set(state, play);
  }
  return play;
}

export function playerAt(play: Play, seat: number): Player {
  return play.state.players[seat] as Player;
}

export function squareAt(play: Play, index: number): Square {
  return play.board.squares[index] as Square;
}

export function holdingOf(play: Play, square: Square): Holding {
  return play.state.holdings[square.index] as Holding;
}

export function deedsOf(play: Play, player: number): Square[] {
  return play.board.deeds.filter((deed) => holdingOf(play, deed).owner === player);
}

export function ownsAll(play: Play, player: number | null, group: readonly Square[]): boolean {
  for (const deed of group) if (holdingOf(play, deed).owner !== player) return false;
  return true;
}

export function hasBuildings(play: Play, group: readonly Square[]): boolean {
  return group.some((deed) => holdingOf(play, deed).level > 0);
}

/** The other players still in the game, in order of play from this one. */
export function rivalsOf(play: Play, player: number): number[] {
  const { order } = play.state;
  const place = order.indexOf(player);
  return [...order.slice(place + 1), ...order.slice(0, place)].filter(
    (seat) => !playerAt(play, seat).bankrupt,
  );
}
