import type { Skill } from '../../core/contract.js';
import type { Random } from '../../core/rules/index.js';
import type { Building, Debt, Deck, Ending, Lot, Offer } from '../contract.js';

export interface Player {
  bot: Skill | null;
  cash: number;
  position: number;
  jailed: boolean;
  jailThrows: number;
  /** The deck that each came from, and must go back to. */
  bailCards: Deck[];
  bankrupt: boolean;
  /** The last round in which they made an offer, or 0. */
  offeredInRound: number;
}

/** What has become of a square. */
export interface Holding {
  owner: number | null;
  level: number;
  mortgaged: boolean;
}

export interface Auction {
  type: 'auction';
  lot: Lot;
  started: boolean;
  /** Those who have not passed, starting with the one whose go it is. */
  bidders: number[];
  leader: number | null;
  bid: number;
  /** By seat, how far to bid for them unasked, or 0. */
  limits: number[];
}

export interface Want {
  player: number;
  /** One square for each building, in the order of building. */
  squares: number[];
}

/** An order for one kind of building, which others may have a claim on (rule 12). */
export interface Order {
  type: 'order';
  building: Building;
  wants: Want[];
  /** Who has yet to say what they want. Null until the order has been held against the stock. */
  toAsk: number[] | null;
}

/** Something that must be settled before the next throw. */
export type Task =
  | Auction
  | Order
  | { type: 'buy'; player: number; square: number }
  | { type: 'improve'; player: number; square: number }
  | { type: 'tax'; player: number; square: number }
  /** `overdue` once it has been found that cash does not cover it. */
  | ({ type: 'debt'; overdue: boolean } & Debt)
  | { type: 'leave-jail'; player: number; steps: number }
  | { type: 'place'; player: number; building: Building; bid: number }
  | { type: 'mortgaged-deeds'; player: number; squares: number[] };

export type TaskOf<Type extends Task['type']> = Extract<Task, { type: Type }>;

/** An offer that was turned down, remembered so that computers do not make it again. */
export interface Rebuff {
  /** Names both sides and the deeds. */
  deal: string;
  /** The most cash that went with it; negative where cash was asked. */
  cash: number;
  times: number;
  round: number;
}

export interface State {
  random: Random;
  /** For each square, its number before the shuffle. Null for a board as printed. */
  homes: number[] | null;
  /** Each from the top down. */
  decks: Record<Deck, number[]>;
  players: Player[];
  holdings: Holding[];
  bank: { houses: number; hotels: number; balance: number };
  order: number[];
  round: number;
  turn: number;
  /** Doubles running in this turn. */
  doubles: number;
  /** True from a throw until all that follows from it is settled. */
  thrown: boolean;
  dice: [number, number] | null;
  /** What is pending, first things first. With nothing here, the game waits for a throw. */
  agenda: Task[];
  offers: Offer[];
  offersMade: number;
  rebuffs: Rebuff[];
  moves: number;
  /** Milliseconds on the clock. */
  elapsed: number;
  /** The bankrupt, in the order they went. */
  out: { player: number; round: number }[];
  history: { round: number; assets: number[] }[];
  ending: Ending | null;
}
