/** Listing moves against the textbook method, and what a deal and a hint cost. */
import assert from 'node:assert/strict';
import { createGame, deal, listMoves, loadGame } from '../../workers/lianliankan/rules/index.ts';

/** A nested loop over the cells, which tries every connecting row and column for each equal pair. */
function textbookMoves({ width, height, cells }) {
  const isTile = (x, y) => x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] > 0;
  function rowIsClear(y, x1, x2) {
    for (let x = Math.min(x1, x2) + 1; x < Math.max(x1, x2); x++) if (isTile(x, y)) return false;
    return true;
  }
  function columnIsClear(x, y1, y2) {
    for (let y = Math.min(y1, y2) + 1; y < Math.max(y1, y2); y++) if (isTile(x, y)) return false;
    return true;
  }
  function joins(a, b) {
    const [ax, ay, bx, by] = [a % width, Math.floor(a / width), b % width, Math.floor(b / width)];
    for (let y = -1; y <= height; y++) {
      if ((y !== ay && isTile(ax, y)) || (y !== by && isTile(bx, y))) continue;
      if (columnIsClear(ax, ay, y) && columnIsClear(bx, by, y) && rowIsClear(y, ax, bx))
        return true;
    }
    for (let x = -1; x <= width; x++) {
      if ((x !== ax && isTile(x, ay)) || (x !== bx && isTile(x, by))) continue;
      if (rowIsClear(ay, ax, x) && rowIsClear(by, bx, x) && columnIsClear(x, ay, by)) return true;
    }
    return false;
  }
  const moves = [];
  for (let a = 0; a < cells.length; a++) {
    if (!cells[a]) continue;
    for (let b = a + 1; b < cells.length; b++) {
      if (cells[a] === cells[b] && joins(a, b)) moves.push({ a, b });
    }
  }
  return moves;
}

const seeds = Array.from({ length: 100 }, (_, seed) => `seed-${seed}`);
const fullest = (seed, gravity = 'none') => ({ kinds: 52, difficulty: 'hard', gravity, seed });
const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

/** Processor time, so that other programs' turns are not counted. */
function millisecondsOf(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The best of three tries at each seed, which leaves out the compiler's and the collector's work. */
function report(name, prepare) {
  const times = seeds.map((seed) =>
    Math.min(...[1, 2, 3].map(() => millisecondsOf(prepare(seed)))),
  );
  console.log(
    `${name}: median ${quantile(times, 0.5).toFixed(2)} ms, slowest ${Math.max(...times).toFixed(2)} ms`,
  );
}

const boards = seeds.map((seed) => deal(fullest(seed)).board);
for (const board of boards) assert.deepEqual(listMoves(board), textbookMoves(board));
const rounds = Array.from({ length: 60 }, () =>
  [listMoves, textbookMoves].map((list) =>
    millisecondsOf(() => boards.forEach((board) => list(board))),
  ),
);
const [masks, textbook] = [0, 1].map(
  (method) =>
    (1000 *
      quantile(
        rounds.map((round) => round[method]),
        0.5,
      )) /
    boards.length,
);
console.log(
  `listMoves on 52 × 4: ${masks.toFixed(1)} µs, textbook ${textbook.toFixed(1)} µs, ${(textbook / masks).toFixed(1)} times as fast`,
);

for (const gravity of ['none', 'down']) {
  console.log(`\nHard 52 × 4, gravity ${gravity}`);
  report('deal', (seed) => () => deal(fullest(seed, gravity)));
  for (const strayed of [0, 20]) {
    const saves = new Map(
      seeds.map((seed) => {
        const match = createGame(fullest(seed, gravity));
        for (let move = 0; move < strayed; move++) match.act(match.suggest({ skill: 'easy' }));
        return [seed, match.save()];
      }),
    );
    const sure = [...saves.values()].filter((save) => loadGame(save).act({ type: 'hint' })[0].sure);
    report(`hint after ${strayed} random moves (${sure.length}% sure)`, (seed) => {
      const match = loadGame(saves.get(seed));
      return () => match.act({ type: 'hint' });
    });
    const deep = [...saves.values()].filter(
      (save) => loadGame(save).act({ type: 'hint', deep: true })[0].sure,
    );
    console.log(`with deep, ${deep.length}% sure`);
  }
}
