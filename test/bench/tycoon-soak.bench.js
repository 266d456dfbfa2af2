/** Checks the invariants after every action of many games. `GAMES` sets how many, from `FIRST`. */
import { soak } from '../rules/tycoon/support/invariants.js';

const games = Number(process.env.GAMES ?? 200);
const first = Number(process.env.FIRST ?? 0);
const totals = {};
for (let game = first; game < first + games; game++) {
  try {
    for (const [type, count] of Object.entries(soak(game, { rounds: 30, reloadEvery: 500 }))) {
      totals[type] = (totals[type] ?? 0) + count;
    }
  } catch (cause) {
    throw new Error(`Game ${game} broke an invariant`, { cause });
  }
}
console.log(`${games} games held every invariant.`, totals);
