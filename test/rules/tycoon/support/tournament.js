import { randomFraction, seedRandom } from '../../../../workers/core/rules/random.ts';
import { createGame } from '../../../../workers/tycoon/rules/index.ts';
import { awaited, beforeThrow, deciding } from '../../../../workers/tycoon/rules/play/pending.ts';
import { playOf } from '../../../../workers/tycoon/rules/play/play.ts';
import { baseline } from './baseline.js';

export const ROUND_CAP = 500;

/** As the worker does before each throw, asks the other computers whether they want to act. */
export function interruption(match, kinds) {
  const { state } = match.record;
  if (awaited(state) !== 'throw' || !beforeThrow(state)) return null;
  for (let offset = 1; offset < kinds.length; offset++) {
    const player = (state.turn + offset) % kinds.length;
    const move = kinds[player] !== 'baseline' && match.suggest({ player });
    if (move) return move;
  }
  return null;
}

/** Plays one game through the public rules. `kinds` are skills, or `baseline`. */
export function playGame(kinds, seed, options = {}, afterMove = undefined) {
  const players = kinds.map((kind) => (kind === 'baseline' ? {} : { bot: kind }));
  const match = createGame({ ...options, players, seed });
  const { state } = match.record;
  const play = playOf(match.record);
  const luck = seedRandom(`baseline:${seed}`);
  const baselines = kinds.map(
    (kind, seat) => kind === 'baseline' && baseline(seat, () => randomFraction(luck)),
  );
  while (!state.ending && state.round <= ROUND_CAP) {
    const simple = baselines[deciding(state)];
    const move = interruption(match, kinds) ?? (simple ? simple(play) : match.suggest());
    const events = match.act(move);
    afterMove?.(match, events, move);
  }
  return match;
}

/** The 95% Wilson interval of a share. */
export function interval(hits, games) {
  const z = 1.96;
  const centre = (hits + (z * z) / 2) / (games + z * z);
  const spread = (z * Math.sqrt((hits * (games - hits)) / games + (z * z) / 4)) / (games + z * z);
  return [centre - spread, centre + spread];
}

/** One `hero` against three of the `field`, with seats rotated. An unfinished game is not won. */
export function tournament(hero, field, games, seeds, options) {
  let wins = 0;
  const lengths = [];
  for (let game = 0; game < games; game++) {
    const kinds = [0, 1, 2, 3].map((seat) => (seat === game % 4 ? hero : field));
    const { view } = playGame(kinds, `${seeds}-${game}`, options);
    if (view.winners.includes(game % 4)) wins++;
    if (view.status === 'over') lengths.push(view.round);
  }
  lengths.sort((a, b) => a - b);
  return { wins, finished: lengths.length, medianRounds: lengths[games >> 1] };
}
