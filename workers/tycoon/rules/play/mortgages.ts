/** Rules 14, 15 and 18. */
import { sum } from '../../../core/rules/index.js';
import type { Refused } from '../../contract.js';
import type { Square } from '../board/layout.js';
import type { Task, TaskOf } from '../state.js';
import { bill, transfer } from './money.js';
import { awaited, beforeThrow, checkDecision, deciding, finish, inAuction } from './pending.js';
import { hasBuildings, holdingOf, squareAt, type Play, type Rule } from './play.js';
import { checkCash, checkNotSimple, checkOwner, which } from './refusals.js';

/** Cash can be raised at any time, but in an auction only by the one whose go it is. */
export function checkRaisingMoment(play: Play, player: number): Refused | undefined {
  const { state } = play;
  const mustWait = inAuction(state) && (deciding(state) !== player || awaited(state) === 'place');
  return mustWait ? { code: 'auction-running' } : checkNotSimple(play);
}

export function checkBare(play: Play, deed: Square): Refused | undefined {
  if (!hasBuildings(play, deed.members)) return undefined;
  return { code: 'group-has-buildings', ...which(deed) };
}

export const mortgage: Rule<'mortgage'> = {
  check(play, { player, square }) {
    const deed = squareAt(play, square);
    const refusal = checkRaisingMoment(play, player) ?? checkOwner(play, player, deed);
    if (refusal) return refusal;
    if (holdingOf(play, deed).mortgaged) return { code: 'already-mortgaged', ...which(deed) };
    return checkBare(play, deed);
  },
  apply(play, { player, square }) {
    const deed = squareAt(play, square);
    holdingOf(play, deed).mortgaged = true;
    play.events.push({ type: 'mortgaged', player, square });
    transfer(play, null, player, deed.mortgageValue, 'mortgage', square);
  },
};

/** The mortgaged deeds that a player has just received, if that is what is being decided. */
function justReceived(play: Play, player: number): TaskOf<'mortgaged-deeds'> | undefined {
  const [task] = play.state.agenda;
  return task?.type === 'mortgaged-deeds' && task.player === player ? task : undefined;
}

/** Without a square, whether this is a moment to redeem anything. */
export function checkRedeemingMoment(
  play: Play,
  player: number,
  square?: number,
): Refused | undefined {
  const received = justReceived(play, player)?.squares.some((at) => at === (square ?? at));
  return received || beforeThrow(play.state) ? checkNotSimple(play) : { code: 'not-before-throw' };
}

export const redeem: Rule<'redeem'> = {
  check(play, { player, square }) {
    const deed = squareAt(play, square);
    const refusal = checkNotSimple(play) ?? checkOwner(play, player, deed);
    if (refusal) return refusal;
    if (!holdingOf(play, deed).mortgaged) return { code: 'not-mortgaged', ...which(deed) };
    return checkRedeemingMoment(play, player, square) ?? checkCash(play, player, deed.redeemCost);
  },
  apply(play, { player, square }) {
    const deed = squareAt(play, square);
    holdingOf(play, deed).mortgaged = false;
    play.events.push({ type: 'redeemed', player, square });
    transfer(play, player, null, deed.redeemCost, 'redemption', square);

    const received = justReceived(play, player);
    if (!received) return;
    received.squares = received.squares.filter((other) => other !== square);
    if (received.squares.length === 0) finish(play, 'mortgaged-deeds');
  },
};

export function mortgagedAmong(play: Play, squares: readonly number[]): number[] {
  return squares.filter((index) => holdingOf(play, squareAt(play, index)).mortgaged);
}

/** The 10% due on receiving these deeds, for those that are mortgaged. */
export function interestOn(play: Play, squares: readonly number[]): number {
  return sum(mortgagedAmong(play, squares).map((index) => squareAt(play, index).interest));
}

/** Moves deeds to another player, and gives the decision that any mortgages leave them with. */
export function passDeeds(play: Play, deeds: number[], from: number, to: number): Task[] {
  for (const square of deeds) {
    holdingOf(play, squareAt(play, square)).owner = to;
    play.events.push({ type: 'deed-moved', square, from, to });
  }
  const squares = mortgagedAmong(play, deeds);
  return squares.length > 0 ? [{ type: 'mortgaged-deeds', player: to, squares }] : [];
}

export const keepMortgaged: Rule<'keepMortgaged'> = {
  check: (play, { player }) => checkDecision(play, player, 'mortgaged-deeds'),
  apply(play, { player }) {
    const fee = interestOn(play, finish(play, 'mortgaged-deeds').squares);
    play.state.agenda.unshift(bill(player, [], fee, 'interest'));
  },
};
