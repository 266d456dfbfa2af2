import type { Seat } from '../../core/contract.js';

export type Scoring = 'greed' | 'farkle';

export interface Options {
  mode: 'classic' | 'bold' | 'farkle';
  players: Seat[];
  target: number;
  entry: number;
  entryBy: 'throw' | 'turn';
  entryEachRound: boolean;
  dice: number;
  hotDice: boolean;
  chooseDice: boolean;
  finalRound: boolean;
  scoring: Scoring;
  first: number;
}

/** What the player whose turn it is may do. `dice` are indices into the last throw. */
export type Move = { type: 'roll' } | { type: 'bank' } | { type: 'keep'; dice: number[] };
export type Action = Move | { type: 'quit'; player: number };

/** Dice that score together. */
export interface Combination {
  /** `alike` is any number of one face. The others take all six dice, under Farkle scoring. */
  kind: 'alike' | 'straight' | 'three-pairs' | 'four-and-pair' | 'two-triples';
  faces: number[];
  points: number;
}

/** Some dice of a throw, all of which score. */
export interface Keep {
  dice: number[];
  points: number;
  combinations: Combination[];
}

/** A keep that the player may choose, and what would follow it. */
export interface Choice extends Keep {
  diceLeft: number;
  /** False if the keep ends the turn by itself. */
  canRoll: boolean;
  canBank: boolean;
}

export interface Throw {
  player: number;
  dice: number[];
  /** The indices of the dice set aside from this throw, or null until the player has chosen. */
  kept: number[] | null;
  /** The faces set aside from earlier throws of the turn. */
  aside: number[];
}

/** How a turn ended: with `points` banked, lost to a throw of nothing, or too few to get in. */
export interface Ending {
  type: 'banked' | 'bust' | 'short';
  player: number;
  points: number;
}

export type GreedEvent =
  | { type: 'rolled'; player: number; dice: number[]; points: number; used: number[] }
  | ({ type: 'kept'; player: number; turnScore: number; diceLeft: number } & Keep)
  | { type: 'entered' | 'hot-dice' | 'final-round' | 'quit' | 'turn'; player: number }
  | Ending
  | { type: 'won'; winners: number[] };

export interface Player extends Seat {
  score: number;
  /** From 1, shared by equal scores. Null for a player who has quit. */
  rank: number | null;
  entered: boolean;
  quit: boolean;
}

export interface View {
  players: Player[];
  round: number;
  /** True once somebody has banked the target and set off the final round. */
  finalRound: boolean;
  turnScore: number;
  /** How many dice the next throw has. */
  diceLeft: number;
  canRoll: boolean;
  canBank: boolean;
  /** Most points first. Empty unless the player has to choose now. */
  choices: Choice[];
  /** The latest throw, which stays on the table until the next. `used` is as in `scoreThrow`. */
  lastThrow: (Throw & { used: number[]; combinations: Combination[] }) | null;
  /** How the last turn ended, until the next throw. */
  ending: Ending | null;
  winners: number[];
}

export interface Advice {
  action: Move;
  /** With best play by everyone from then on. A win shared by two counts as half. */
  winChance: number;
  /** False where the chance is exact. */
  estimate: boolean;
}

/** What rolling and banking are worth after keeping some dice, or null where they are not allowed. */
export interface Prospect {
  /** Empty when there is nothing to choose. */
  keep: number[];
  roll: number | null;
  bank: number | null;
  /** The better of the two, or what the keep is worth if it ends the turn. */
  worth: number;
  /** The chance that the next throw ends the turn with nothing. */
  risk: number;
}

/** Chances of winning, best first. */
export interface Coaching {
  estimate: boolean;
  prospects: Prospect[];
}

export interface Mistake {
  /** The place in `Review.chances` of the turn in which it was made. */
  turn: number;
  round: number;
  player: number;
  turnScore: number;
  /** The throw that any keep refers to. */
  dice: number[];
  played: Move;
  best: Move;
  /** The chance of winning that was given away. */
  cost: number;
}

export interface Review {
  estimate: boolean;
  /** For each seat, its chance of winning as each turn began, and last of all the result. */
  chances: number[][];
  /** Costliest first. */
  mistakes: Mistake[];
}

export interface Greed {
  options: Options;
  action: Action;
  event: GreedEvent;
  view: View;
  queries: {
    /** Null if the game is over, or another game or a later question has taken its place. */
    coach(): Promise<Coaching | null>;
    /** Null if the game's log does not lead to its end. */
    review(): Promise<Review | null>;
  };
}
