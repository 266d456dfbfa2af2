// KILLS=25 npm run bench -- kills    (kills of each game; needs "npm run build")
import { killDuringPlay } from '../support/faults.js';
import { GAMES } from '../support/games.js';

const kills = Number(process.env.KILLS ?? 2);
for (const game of GAMES) {
  const lags = await killDuringPlay(game, kills);
  console.log(
    `${game}: ${kills} kills, every save opened, at most ${Math.max(0, ...lags)} ${game === 'breakout' ? 'ms' : 'moves'} behind`,
  );
}
