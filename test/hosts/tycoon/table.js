import { after, before } from 'node:test';
import { createGame } from '../../../workers/tycoon/rules/index.ts';
import { launchChromium, openGame } from '../../support/game-page.js';

export const [ANN, BO, CY] = [0, 1, 2];
export const [GDYNIA, TAIPEI, INCOME_TAX, RAILWAY, TOKYO, CHANCE, BARCELONA, ATHENS, JAIL] = [
  1, 3, 4, 5, 6, 7, 8, 9, 10,
];
export const [ROME, SHANGHAI, VANCOUVER, FREE_PARKING, RIGA, MONTREAL] = [16, 18, 19, 20, 37, 39];

export const PEOPLE = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }];
export const AGAINST_COMPUTER = [{ name: 'Ann' }, { name: 'Bo', bot: 'normal' }];

export function owned(owner, squares, more = {}) {
  return squares.map((square) => ({ square, owner, ...more }));
}

/** Options under which Ann's first throw is no double, and lands her on `square` without passing Go. */
export function landingOn(square, { position = {}, ...options } = {}) {
  const [ann, ...others] = position.players ?? [];
  for (let attempt = 0; ; attempt++) {
    const game = { players: PEOPLE, ...options, seed: `landing-${attempt}` };
    const { dice } = createGame(game)
      .act({ type: 'roll', player: ANN })
      .find(({ type }) => type === 'rolled');
    const start = square - dice[0] - dice[1];
    if (dice[0] !== dice[1] && start >= 0)
      return {
        ...game,
        position: { ...position, players: [{ ...ann, position: start }, ...others] },
      };
  }
}

export function openTable(browser, options, page = {}) {
  const json = JSON.stringify({ players: PEOPLE, seed: 'table', ...options });
  return openGame(browser, 'tycoon', {
    attributes: 'autostart',
    children: `<script type="application/json">${json}</script>`,
    ...page,
  });
}

/** Gives a file of tests one browser, and a way to open a game in it at the fastest pace. */
export function useTables() {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());
  return async (test, options, page) => {
    const game = await openTable(browser, options, page);
    test.after(() => game.close());
    await game.press('Menu');
    await game.press('Settings');
    await pick(game, '.dialog select', 'Fastest');
    await game.press('Close');
    return game;
  };
}

/** Chooses from a drop-down list by typing the start of an entry. */
export async function pick(game, selector, entry) {
  await (await game.find(selector)).type(entry);
}

export async function typeInto(game, label, text) {
  const input = await game.find('input', label);
  await input.click({ count: 3 });
  await input.type(text);
}

/** Waits until the element shows some text. */
export function says(game, text, selector = '.frame') {
  return game.until(
    (element, text, selector) =>
      element.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').includes(text),
    text,
    selector,
  );
}

/** Waits for a kind of decision by a seat, and gives the view. */
export async function awaiting(game, type, player) {
  await game.until(
    ({ view: { decision } }, type, player) => decision?.type === type && decision.player === player,
    type,
    player,
  );
  return game.view();
}

/** Presses a button that is refused, as a player who wonders why would. */
export async function pressRefused(game, label) {
  const button = await game.page.waitForFunction(
    (label) =>
      [
        ...document
          .querySelector('tycoon-game')
          .shadowRoot.querySelectorAll('[aria-disabled=true]'),
      ].find((node) => (node.getAttribute('aria-label') ?? node.textContent.trim()) === label),
    { polling: 20 },
    label,
  );
  await button.click();
}

/** Reloads the page once the last move has been stored. */
export async function reload(game) {
  await game.evaluate((element) => element.exportSave());
  await game.reload();
}
