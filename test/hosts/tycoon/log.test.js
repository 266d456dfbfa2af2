import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../workers/tycoon/rules/index.ts';
import { useTables } from './table.js';

const open = useTables();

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
