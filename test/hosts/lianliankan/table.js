import { after, before } from 'node:test';
import { launchChromium, openGame } from '../../support/game-page.js';

/** Starts a browser for one file's tests, and gives a way to open the game in it for one test. */
export function useTable() {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());
  return async (test, attributes, options) => {
    const game = await openGame(browser, 'lianliankan', { attributes, ...options });
    test.after(() => game.close());
    return game;
  };
}

export const PHONE = { width: 360, height: 640, touch: true };

export const suggestion = (game) => game.evaluate((element) => element.suggest());

/** Each cell's box on screen and its label, by index. */
export function cellsOf(game) {
  return game.evaluate((element) => {
    const cells = [];
    for (const cell of element.shadowRoot.querySelectorAll('[role=gridcell]')) {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      cells[cell.dataset.cell] = { centre, width, height, label: cell.ariaLabel };
    }
    return cells;
  });
}

export function selection(game) {
  return game.evaluate((element) =>
    [...element.shadowRoot.querySelectorAll('[aria-selected=true]')].map(({ dataset }) =>
      Number(dataset.cell),
    ),
  );
}

export function untilPairsLeft(game, count) {
  return game.until((element, count) => element.view?.pairsLeft === count, count);
}

/** Plays the suggested match by picking its two tiles with `pick`. */
export async function matchWith(game, pick) {
  const [{ pairsLeft }, { a, b }] = [await game.view(), await suggestion(game)];
  await pick(a);
  await pick(b);
  await untilPairsLeft(game, pairsLeft - 1);
}

export const clicking = (game) => (cell) => game.click(`[data-cell="${cell}"]`);

export function untilStatus(game, status) {
  return game.until((element, status) => element.view?.status === status, status);
}
