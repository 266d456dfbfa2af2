/** Finding a trade to propose. */
import { at } from '../../../core/rules/index.js';
import type { Hint, TradeReason } from '../../contract.js';
import type { Group } from '../board/layout.js';
import { bundle } from '../legal.js';
import { isLegal } from '../play/moves.js';
import { holdingOf, playerAt, rivalsOf, type MoveOf } from '../play/play.js';
import { dealName, findRebuff } from '../play/rebuffs.js';
import type { Rebuff } from '../state.js';
import { Deal } from './deal.js';
import { cashOf, reserve, type Mind } from './mind.js';
import { Outlook, ownersNow } from './outlook.js';

/** Rounds between one offer and the next, to anybody. */
const ROUNDS_BETWEEN_OFFERS = 2;
/** Each refusal of a deal adds this many rounds to the wait before a better price is tried. */
const ROUNDS_PER_REFUSAL = 3;
/** From this round it also trades for deeds that only bring a group nearer. */
const COLLECTING_FROM_ROUND = 15;
/** A shrewd player's first offer is this much over the printed prices, in salaries. */
const OPENING_PREMIUM = 0.25;
/** A price that is tried again is better by at least this, in salaries. */
const LEAST_IMPROVEMENT = 0.2;

function heldBy({ play }: Mind, seat: number | null, group: Group): number[] {
  return group.flatMap((deed) => (holdingOf(play, deed).owner === seat ? deed.index : []));
}

/** What a partner has that would complete one of its groups, or later in the game add to one. */
function wishes(mind: Mind, partner: number): number[][] {
  const { play, player } = mind;
  return play.board.groups.flatMap((group) => {
    const [mine, theirs] = [heldBy(mind, player, group), heldBy(mind, partner, group)];
    if (mine.length === 0 || theirs.length === 0) return [];
    const completes = mine.length + theirs.length === group.length && at(group, 0).kind === 'city';
    return completes || play.state.round >= COLLECTING_FROM_ROUND ? [theirs] : [];
  });
}

/** What it could part with: its share of any one group that it does not own outright. */
function spares(mind: Mind): { group: Group; deeds: number[] }[] {
  return mind.play.board.groups
    .map((group) => ({ group, deeds: heldBy(mind, mind.player, group) }))
    .filter(({ group, deeds }) => deeds.length > 0 && deeds.length < group.length);
}

function exchanges(mind: Mind, partner: number): { give: number[]; take: number[] }[] {
  const shares = spares(mind);
  const useful = shares.filter(({ group }) => heldBy(mind, partner, group).length > 0);
  const purchases = wishes(mind, partner).flatMap((take) => {
    const others = (mind.style.shrewd ? shares : useful).filter(
      ({ group }) => !group.some(({ index }) => index === take[0]),
    );
    return [[], ...others.map(({ deeds }) => deeds)].map((give) => ({ give, take }));
  });
  const sales = cashOf(mind) < reserve(mind) ? useful : [];
  return [...purchases, ...sales.map(({ deeds }) => ({ give: deeds, take: [] }))];
}

/** The partner's share of what the deal gains them both, which grows with each refusal. */
function askingPrice(mind: Mind, deal: Deal, most: number, rebuff?: Rebuff): number | undefined {
  const { salary } = mind.play.board;
  const refusals = rebuff?.times ?? 0;
  const least = deal.theirLimit(most);
  const opening = deal.printedPrice + OPENING_PREMIUM * salary;
  const haggles = mind.style.shrewd && refusals === 0 && deal.completesMine;
  if (haggles && opening <= least && opening >= deal.floor) return opening;
  if (least >= most) return undefined;
  const share = mind.style.shrewd
    ? Math.min(1, 0.1 + refusals / 4)
    : Math.min(1, 0.5 + refusals / 4);
  const price = least + share * (most - least) + deal.step;
  const repeats = rebuff && price < rebuff.cash + LEAST_IMPROVEMENT * salary;
  return repeats ? undefined : Math.min(price, most);
}

export function reasonFor(deal: Deal): TradeReason {
  if (deal.completesMine) return deal.completesTheirs ? 'completes-both' : 'completes-mine';
  if (deal.completesTheirs) return 'completes-yours';
  return deal.take.deeds.length > 0 ? 'collecting' : 'need-cash';
}

/** The offer that does most for it, among those that the partner has reason to take. */
export function propose(mind: Mind): Hint | undefined {
  const { play, player, style } = mind;
  const { round } = play.state;
  const { offeredInRound } = playerAt(play, player);
  const tooSoon = offeredInRound > 0 && round < offeredInRound + ROUNDS_BETWEEN_OFFERS;
  if (tooSoon || round < style.tradesFrom) return undefined;

  let before: Outlook | undefined;
  let best: { action: MoveOf<'offer'>; gain: number } | undefined;
  for (const to of rivalsOf(play, player)) {
    for (const { give, take } of exchanges(mind, to)) {
      const rebuff = findRebuff(play.state, dealName(player, to, give, take));
      if (rebuff && round < rebuff.round + rebuff.times * ROUNDS_PER_REFUSAL) continue;
      before ??= new Outlook(mind, ownersNow(mind));
      const deal = new Deal(mind, before, to, bundle(give), bundle(take));
      const most = deal.myLimit();
      const price = most === undefined ? undefined : askingPrice(mind, deal, most, rebuff);
      if (price === undefined) continue;
      const gain = deal.gain(player, price) / (1 + (rebuff?.times ?? 0));
      if (gain <= (best?.gain ?? 0)) continue;
      const terms = deal.terms(price);
      const action = { type: 'offer', player, to, ...terms, reason: reasonFor(deal) } as const;
      const isNew = terms.give.cash - terms.take.cash > (rebuff?.cash ?? -Infinity);
      if (isNew && isLegal(play, action)) best = { action, gain };
    }
  }
  return best && { action: best.action, reason: 'good-trade' };
}
