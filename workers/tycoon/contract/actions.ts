import type { Skill } from '../../core/contract.js';
import type { TradeReason } from './reasons.js';

/** One side of a trade. */
export interface Bundle {
  cash: number;
  deeds: number[];
  bailCards: number;
}

/** What the player who makes an offer gives, and what they take. */
export interface Terms {
  give: Bundle;
  take: Bundle;
}

/** The moves that need nothing but their player. */
export type PlainMove =
  /** Throws the dice; in jail, for doubles. The turn passes by itself once all is settled. */
  | 'roll'
  | 'payFine'
  | 'useBailCard'
  | 'buy'
  /** Turns down a deed, or in simple mode a building. */
  | 'decline'
  /** Leaves an auction for good. */
  | 'pass'
  | 'payDebt'
  /** Pays the 10% on every mortgaged deed just received that has not been redeemed. */
  | 'keepMortgaged'
  | 'declareBankruptcy'
  | 'resign';

/** Every move names the seat that makes it. */
export type Move = { player: number } & (
  | { [Type in PlainMove]: { type: Type } }[PlainMove]
  | { type: 'payTax'; method: 'flat' | 'percent' }
  | { type: 'bid'; amount: number }
  /** Bids now, and again in small steps whenever outbid. Past `limit`, it passes. */
  | { type: 'bidUpTo'; limit: number }
  /**
   * One order, naming a square once for each level: `[1, 3, 1]` is two on square 1 and one on 3.
   * `want` answers the question in a shortage, where an empty list means none.
   */
  | { type: 'build' | 'sell' | 'want'; squares: number[] }
  /** `place` puts down a building won at auction. */
  | { type: 'mortgage' | 'redeem' | 'place'; square: number }
  | ({ type: 'offer'; to: number; reason?: TradeReason } & Terms)
  /** `offer` is the `id` of the version that the player saw. The terms are from their own side. */
  | ({ type: 'counter'; offer: number; reason?: TradeReason } & Terms)
  | { type: 'reject'; offer: number; reason?: TradeReason }
  | { type: 'accept' | 'withdraw'; offer: number }
  /** Hands the seat to a computer, or with null takes it back. */
  | { type: 'handOver'; bot: Skill | null }
);

export type Action = Move | { type: 'tick'; ms: number };
