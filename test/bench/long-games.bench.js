// What a move with its autosave, and a load, cost as the log grows. Needs "npm run build".
import { createGame, loadGame } from '../../workers/greed/rules/index.ts';
import { median } from '../support/figures.js';
import { launchChromium, openGame } from '../support/game-page.js';

function saveWithLog(length) {
  const match = createGame({ seed: 'long', players: [{}, {}], target: 100_000 });
  for (let entry = 0; entry < length; entry++) match.act({ type: entry % 2 ? 'resume' : 'pause' });
  return match.save();
}

async function timeMoves(element, save) {
  await element.importSave(save);
  const times = [];
  for (let move = 0; move < 100; move++) {
    const action = await element.suggest();
    const start = performance.now();
    await element.act(action);
    times.push(performance.now() - start);
  }
  return times;
}

const browser = await launchChromium();
const opened = await openGame(browser, 'greed', { reducedMotion: true });
const moves = { 2000: [], 20_000: [] };
for (let round = 0; round < 3; round++) {
  for (const length of Object.keys(moves))
    moves[length].push(...(await opened.evaluate(timeMoves, saveWithLog(length))));
}
await opened.close();
await browser.close();
const [short, long] = Object.values(moves).map(median);
console.log(
  `A move with its autosave: ${short.toFixed(1)} ms at 2,000 entries, ${long.toFixed(1)} ms at 20,000: ${(long / short).toFixed(2)} ×`,
);

function loadCost(length) {
  const save = saveWithLog(length);
  const costs = Array.from({ length: 7 }, () => {
    globalThis.gc();
    const [start, heap] = [performance.now(), process.memoryUsage().heapUsed];
    const match = loadGame(save);
    const ms = performance.now() - start;
    globalThis.gc();
    return { ms, bytes: process.memoryUsage().heapUsed - heap, match };
  });
  return { ms: median(costs.map(({ ms }) => ms)), bytes: median(costs.map(({ bytes }) => bytes)) };
}
const [small, large] = [20_000, 200_000].map(loadCost);
console.log(
  `Loading 200,000 entries against 20,000: ${(large.ms / small.ms).toFixed(1)} × the time, ${(large.bytes / small.bytes).toFixed(1)} × the memory`,
);
