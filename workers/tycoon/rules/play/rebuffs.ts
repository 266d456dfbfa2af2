/** The memory of refused offers. It is part of the state, since a suggestion depends on no more. */
import type { Offer } from '../../contract.js';
import type { Rebuff, State } from '../state.js';

/** Past this many, the one refused longest ago is forgotten. */
export const MAX_REBUFFS = 120;

export function dealName(from: number, to: number, give: number[], take: number[]): string {
  const list = (deeds: number[]) => deeds.toSorted((a, b) => a - b).join();
  return `${from}:${list(give)}>${to}:${list(take)}`;
}

export function findRebuff({ rebuffs }: State, deal: string): Rebuff | undefined {
  return rebuffs.find((rebuff) => rebuff.deal === deal);
}

export function rememberRebuff(state: State, { from, to, give, take }: Offer): void {
  const deal = dealName(from, to, give.deeds, take.deeds);
  const earlier = findRebuff(state, deal);
  const cash = Math.max(give.cash - take.cash, earlier?.cash ?? -Infinity);
  const rebuff = { deal, cash, times: (earlier?.times ?? 0) + 1, round: state.round };
  state.rebuffs = [...state.rebuffs.filter((other) => other !== earlier), rebuff].slice(
    -MAX_REBUFFS,
  );
}
