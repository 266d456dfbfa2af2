/** Headless speed, the size of a long save, and how each level goes. SEEDS=100 for the docs' table. */
import { BUILT_IN_LEVELS, createGame } from '../../workers/breakout/rules/index.ts';
import { mouseGame, mouseHand, playLevel } from '../rules/breakout/support.js';
import { median } from '../support/figures.js';

const SEEDS = Number(process.env.SEEDS ?? 20);
const seeds = Array.from({ length: SEEDS }, (_, seed) => seed);
const percent = (results, holds) => `${Math.round((100 * results.filter(holds).length) / SEEDS)}%`;

/** Game time over processor time, as the median of five runs. */
function timesRealTime(play) {
  const ratios = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage();
    const ticks = play();
    const { user, system } = process.cpuUsage(before);
    return (ticks * 10_000) / (user + system);
  });
  return Math.round(median(ratios));
}

function autopilotGame(options) {
  const match = createGame(options);
  while (match.view.status !== 'over') match.act(match.suggest());
  return match;
}

const { log } = autopilotGame({ seed: 'speed' });
const replayed = timesRealTime(() => {
  const match = createGame({ seed: 'speed' });
  for (const action of log) match.act(action);
  return log.length;
});
const piloted = timesRealTime(() => autopilotGame({ seed: 'speed' }).record.moves);
console.log(`Times real time: ${replayed} from a recording, ${piloted} with autopilot and views`);
console.log(
  `A save of 99,000 ticks by mouse: ${Buffer.byteLength(mouseGame(99_000).save())} bytes`,
);

const pilot = (skill) => () => (match) => match.suggest({ skill });
const PLAYERS = {
  'no aim': mouseHand,
  easy: pilot('easy'),
  normal: pilot('normal'),
  expert: pilot('expert'),
};

for (const [player, moves] of Object.entries(PLAYERS)) {
  console.log(`\n${player}, ${SEEDS} seeds`);
  const rows = BUILT_IN_LEVELS.map(({ name }, index) => {
    const results = seeds.map((seed) =>
      playLevel(createGame({ seed: `s${seed}`, startLevel: index + 1 }), moves(seed)),
    );
    return {
      level: name,
      cleared: percent(results, ({ cleared }) => cleared),
      '15 s to spare': percent(results, ({ spare }) => spare >= 15),
      'median s': Math.round(99 - median(results.map(({ spare }) => spare))),
      'hundred million': percent(results, ({ hundredMillions }) => hundredMillions > 0),
    };
  });
  console.table(rows);
}

for (const mode of ['classic', 'arcade']) {
  const views = seeds.map((seed) => autopilotGame({ seed: `s${seed}`, mode }).view);
  const won = percent(views, ({ outcome }) => outcome === 'won');
  const rich = percent(views, ({ hundredMillions }) => hundredMillions > 0);
  console.log(`Whole ${mode} games at normal: ${won} won, ${rich} with a hundred million`);
}
