import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../workers/tycoon/rules/index.ts';
import { useTables } from './table.js';

const open = useTables();
const INPUTS = Number(process.env.TYCOON_INPUTS ?? 120);
const KEYS = ['Enter', 'Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowLeft', ...'dthlw5 '];

/** A small seeded generator, so that a failure can be had again. */
function randomFrom(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

test('random clicks and keys cause no error, and leave a game that can go on', async (t) => {
  const players = [{ name: 'Ann' }, { name: 'Bo' }, { bot: 'expert' }, { bot: 'easy' }];
  const game = await open(t, { players, dealtDeeds: 6 });
  const random = randomFrom(7);
  for (let input = 0; input < INPUTS; input++) {
    const targets = await game.evaluate(({ shadowRoot }) =>
      [
        ...shadowRoot.querySelectorAll(
          ':is(.desk, .showcase, .card, .players) button, .tick, [data-main]',
        ),
      ]
        .filter((control) => !control.closest('[inert]'))
        .map((control) => control.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
    if (random(3) === 0) await game.page.keyboard.press(KEYS[random(KEYS.length)]);
    else await game.page.mouse.click(...targets[random(targets.length)]);
  }
  await game.evaluate(async (element) => element.importSave(await element.exportSave()));
  assert.ok((await game.view()).moves > 0);
  await game.find('[data-main]');
});

test('every line of a whole game is fully worded, in both languages', async (t) => {
  const players = ['expert', 'normal', 'normal', 'easy'].map((bot) => ({ bot }));
  const match = createGame({ players, seed: 'words', dealtDeeds: 4, maxRounds: 60 });
  const game = await open(t, {});
  for (let stretch = 0; match.view.status !== 'over'; stretch++) {
    for (let move = 0; move < 60 && match.view.status !== 'over'; move++)
      match.act(match.suggest());
    await game.evaluate(
      (element, save, lang) => Object.assign(element, { lang }).importSave(save),
      match.save(),
      stretch % 2 ? 'zh' : 'en',
    );
    await game.until((element) => element.shadowRoot.querySelector('.journal li'));
    await game.evaluate(({ shadowRoot }) =>
      shadowRoot.querySelector('.tool:nth-last-child(-n + 2)').click(),
    );
    await game.find('.dialog .journal');
    assert.doesNotMatch(await game.text(), /[{}]|undefined|null|NaN|\b[a-z]+\.[a-z]+/);
  }
});
