/** Checks the invariants after every action of many games. `GAMES` sets how many. */
import { soak } from '../rules/tycoon/support/invariants.js';

const games = Number(process.env.GAMES ?? 200);
const totals = {};
for (let game = 0; game < games; game++) {
  try {
    for (const [type, count] of Object.entries(soak(game, { rounds: 30, reloadEvery: 500 }))) {
      totals[type] = (totals[type] ?? 0) + count;
    }
  } catch (cause) {
    throw new Error(`Game ${game} broke an invariant`, { cause });
  }
}
console.log(`${games} games held every invariant.`, totals);
