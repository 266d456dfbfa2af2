/** One player against three of another kind, with seats rotated. `GAMES` sets how many of each. */
import { interval, ROUND_CAP, tournament } from '../rules/tycoon/support/tournament.js';

const games = Number(process.env.GAMES ?? 2000);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const share = (hits) =>
  `${percent(hits / games)} (${interval(hits, games).map(percent).join(' to ')})`;

console.log(
  `${games} games each, with 95% intervals. A game unfinished after ${ROUND_CAP} rounds is not won.`,
);
for (const [hero, field] of [
  ['expert', 'baseline'],
  ['expert', 'normal'],
  ['normal', 'easy'],
  ['normal', 'normal'],
  ['expert', 'expert'],
]) {
  // The players were tuned on seeds that start with "tune".
  const { wins, finished, medianRounds } = tournament(hero, field, games, 'report');
  console.log(
    `${hero} against three ${field}: won ${share(wins)}, finished ${share(finished)}, median ${medianRounds} rounds`,
  );
}
