/** What the three difficulties come to. `SEEDS=1000` runs it longer. */
import { createGame, DIFFICULTIES, listMoves } from '../../workers/lianliankan/rules/index.ts';

const SEEDS = Number(process.env.SEEDS ?? 200);

/** Takes any open pair until the level is cleared or no move is left. */
function deadEnds(match) {
  for (;;) {
    const events = match.act(match.suggest({ skill: 'easy' })).map(({ type }) => type);
    if (events.includes('shuffled')) return true;
    if (events.includes('level-cleared')) return false;
  }
}

function measure(options) {
  let opening = 0;
  let stuck = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const match = createGame({ ...options, seed: `seed-${seed}` });
    opening += listMoves(match.view.board).length;
    if (deadEnds(match)) stuck++;
  }
  return `${(opening / SEEDS).toFixed(1)}, ${Math.round((100 * stuck) / SEEDS)}%`;
}

console.log(`Mean opening moves, and random games that dead-end, over ${SEEDS} seeds\n`);
console.log(`| Deal | Gravity | ${DIFFICULTIES.join(' | ')} |\n|---|---|---|---|---|`);
for (const kinds of [18, 52]) {
  for (const gravity of ['none', 'down', 'gather-column', 'split-row']) {
    const figures = DIFFICULTIES.map((difficulty) => measure({ kinds, gravity, difficulty }));
    console.log(`| ${kinds} × 4 | ${gravity} | ${figures.join(' | ')} |`);
  }
}
