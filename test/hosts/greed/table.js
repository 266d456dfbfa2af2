import { after, before } from 'node:test';
import { launchChromium, openGame } from '../../support/game-page.js';

/** One browser for a file's tests. The result opens Greed in it, and closes it when the test ends. */
export function greedPages() {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());
  return async (test, options) => {
    const game = await openGame(browser, 'greed', options);
    test.after(() => game.close());
    return game;
  };
}

export async function playFastest(game) {
  await game.press('Menu');
  await game.press('Settings');
  await (await game.find('select')).select('Fastest');
  await game.press('Close');
}

export function save(game) {
  return game.evaluate((element) => element.exportSave());
}

/** Plays from outside until `(view) => …` holds, or the game is over. */
export async function playUntil(game, holds = () => false) {
  let view;
  do {
    view = await game.evaluate(async (element) => {
      await element.act(await element.suggest({ skill: 'easy' }));
      return element.view;
    });
  } while (!holds(view) && view.status !== 'over');
  return view;
}

/** Does something, and waits until the game has moved on to a position that needs no more of it. */
export async function move(game, deed) {
  const was = JSON.stringify(await game.view());
  await deed();
  await game.until((element, was) => JSON.stringify(element.view) !== was, was);
}
