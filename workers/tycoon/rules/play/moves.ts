/** Every move, and the rule that checks and makes it. */
import type { Action, GameEvent, Move, Refused } from '../../contract.js';
import { bid, bidUpTo, pass } from './auctions.js';
import { declareBankruptcy, resign } from './bankruptcy.js';
import { build } from './building.js';
import { buy, decline } from './buying.js';
import { payDebt } from './debt.js';
import { passTime } from './ending.js';
import { payFine, useBailCard } from './jail.js';
import { keepMortgaged, mortgage, redeem } from './mortgages.js';
import { roll } from './moving.js';
import { playerAt, type Play, type Rule } from './play.js';
import { checkPlayer } from './refusals.js';
import { sell } from './selling.js';
import { place, want } from './shortage.js';
import { payTax } from './tax.js';
import { accept, counter, offer, reject, withdraw } from './trades.js';
import { advance } from './turns.js';

/** Rule 29. */
const handOver: Rule<'handOver'> = {
  check: () => undefined,
  apply(play, { player, bot }) {
    playerAt(play, player).bot = bot;
    play.events.push({ type: 'handed-over', player, bot });
  },
};

const RULES: { [Type in Move['type']]: Rule<Type> } = {
  roll,
  buy,
  decline,
  bid,
  bidUpTo,
  pass,
  payTax,
  build,
  want,
  place,
  sell,
  mortgage,
  redeem,
  keepMortgaged,
  offer,
  counter,
  accept,
  reject,
  withdraw,
  payFine,
  useBailCard,
  payDebt,
  declareBankruptcy,
  resign,
  handOver,
};

function ruleFor({ type }: Move): Rule<Move['type']> {
  return RULES[type];
}

export function check(play: Play, action: Action): Refused | undefined {
  if (action.type === 'tick') return play.options.minutes ? undefined : { code: 'no-clock' };
  return checkPlayer(play, action.player) ?? ruleFor(action).check(play, action);
}

export function isLegal(play: Play, move: Move): boolean {
  return !check(play, move);
}

export function apply(play: Play, action: Action): GameEvent[] {
  play.events = [];
  play.state.moves++;
  if (action.type === 'tick') passTime(play, action.ms);
  else ruleFor(action).apply(play, action);
  advance(play);
  return play.events;
}
