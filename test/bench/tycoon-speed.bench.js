/** How fast games are simulated, how long a computer thinks, and how large a state grows. */
import { randomFraction, seedRandom } from '../../workers/core/rules/random.ts';
import { createGame, loadGame } from '../../workers/tycoon/rules/index.ts';
import { apply, check } from '../../workers/tycoon/rules/play/moves.ts';
import { deciding } from '../../workers/tycoon/rules/play/pending.ts';
import { playOf } from '../../workers/tycoon/rules/play/play.ts';
import { baseline } from '../rules/tycoon/support/baseline.js';
import { playGame } from '../rules/tycoon/support/tournament.js';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function millisecondsFor(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function turnsPerSecond(games, makeMove) {
  let turns = 0;
  const milliseconds = millisecondsFor(() => {
    for (let game = 0; game < games; game++) {
      const match = createGame({ seed: `speed-${game}`, maxRounds: 1000 });
      const play = playOf(match.record);
      const luck = seedRandom(match.seed);
      const players = [0, 1, 2, 3].map((seat) => baseline(seat, () => randomFraction(luck)));
      while (!play.state.ending) {
        const events = makeMove(match, play, players[deciding(play.state)](play));
        if (events.at(-1).type === 'turn') turns++;
      }
    }
  });
  return Math.round((1000 * turns) / milliseconds);
}

const ways = {
  'check and apply': (_match, play, move) => {
    if (check(play, move)) throw new Error(`Illegal move: ${JSON.stringify(move)}`);
    return apply(play, move);
  },
  'Match.act, with its schema and log': (match, _play, move) => match.act(move),
};
for (const [name, makeMove] of Object.entries(ways)) {
  turnsPerSecond(50, makeMove);
  console.log(
    `Four baseline players through ${name}: ${turnsPerSecond(400, makeMove)} turns a second`,
  );
}

const experts = Array(8).fill('expert');
const waits = [];
let afterLoad = 0;
let largestState = 0;
for (let game = 0; game < 20; game++) {
  let slowest = { wait: 0 };
  playGame(experts, `wait-${game}`, { shuffleBoard: true }, (match) => {
    const wait = millisecondsFor(() => match.suggest());
    waits.push(wait);
    if (wait > slowest.wait) slowest = { wait, save: match.save() };
    largestState = Math.max(largestState, JSON.stringify(match.record.state).length);
  });
  // Freshly loaded, the slowest position also pays for working out the landing odds.
  const reloaded = loadGame(slowest.save);
  afterLoad = Math.max(
    afterLoad,
    millisecondsFor(() => reloaded.suggest()),
  );
}
waits.sort((a, b) => a - b);
const wait = (share) => `${waits[Math.floor(share * (waits.length - 1))].toFixed(3)} ms`;
console.log(
  `${waits.length} moves by eight experts: median ${wait(0.5)}, 99.9% within ${wait(0.999)}, longest ${wait(1)}`,
);
console.log(`Longest first move after a load: ${afterLoad.toFixed(1)} ms`);
console.log(`Largest state: ${largestState} characters`);
