/** Rule 28: limits, the winners, and the record of everyone's assets. */
import { at } from '../../../core/rules/index.js';
import type { Ending, Standing } from '../../contract.js';
import { totalAssets } from './money.js';
import type { Play } from './play.js';

export const MAX_HISTORY = 80;

export function timeLeft({ options: { minutes }, state }: Play): number | null {
  return minutes === null ? null : Math.max(0, minutes * 60_000 - state.elapsed);
}

export function passTime(play: Play, ms: number): void {
  const left = timeLeft(play) ?? 0;
  play.state.elapsed += Math.min(ms, left);
  if (left > 0 && ms >= left) play.events.push({ type: 'time-up' });
}

export function noteAssets(play: Play, round: number): void {
  const assets = play.state.players.map((_, seat) => totalAssets(play, seat));
  play.state.history.push({ round, assets });
}

/** When the history is full, every other entry goes, and it is kept half as often from then on. */
function keepHistory(play: Play): void {
  const { state } = play;
  if (state.round % (state.history[1]?.round || 1) !== 0) return;
  noteAssets(play, state.round);
  if (state.history.length > MAX_HISTORY) {
    state.history = state.history.filter((_, place) => place % 2 === 0);
  }
}

export function standings(play: Play): Standing[] {
  const { players, out } = play.state;
  const rows = players.map(({ cash }, player) => {
    const fell = out.findIndex((loser) => loser.player === player);
    const outInRound = fell < 0 ? null : at(out, fell).round;
    const lasted = fell < 0 ? out.length : fell;
    return { player, assets: totalAssets(play, player), cash, outInRound, lasted };
  });
  type Row = (typeof rows)[number];
  const behind = (a: Row, b: Row) => b.lasted - a.lasted || b.assets - a.assets || b.cash - a.cash;
  return rows.toSorted(behind).map((row) => {
    const { player, assets, cash, outInRound } = row;
    const rank = 1 + rows.filter((other) => behind(row, other) > 0).length;
    return { player, rank, assets, cash, outInRound };
  });
}

export function winners(play: Play): number[] {
  if (!play.state.ending) return [];
  return standings(play).flatMap(({ rank, player }) => (rank === 1 ? [player] : []));
}

export function endGame(play: Play, ending: Ending): void {
  Object.assign(play.state, { ending, agenda: [], offers: [] });
  noteAssets(play, play.state.round);
  play.events.push({ type: 'won', winners: winners(play), ending });
}

export function finishRound(play: Play): void {
  const { state, options } = play;
  if (state.round >= (options.maxRounds ?? Infinity)) endGame(play, 'rounds');
  else if (timeLeft(play) === 0) endGame(play, 'time');
  else {
    keepHistory(play);
    state.round++;
  }
}
