import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { greedPages, playUntil, save } from './table.js';

const open = greedPages();

describe('Greed, given bad input', () => {
  it('names the cause, and leaves the game in play as it was', async (test) => {
    const game = await open(test, { attributes: 'seed="bad" players="Ann, Bo" autostart' });
    await playUntil(game, ({ turnScore }) => turnScore > 0);
    const saved = await save(game);
    const cases = [
      ['newGame', [{ players: [{}] }], 'needs 2 to 8 players, not 1'],
      ['newGame', [{ players: [{ name: 'Al' }, { name: 'Al' }] }], 'Two players are called “Al”'],
      ['newGame', [{ dice: 2 }], 'the entry is 300, but the most from 2 dice is 200'],
      ['importSave', [saved.slice(0, -40)], 'cut off'],
      ['importSave', [saved.replace('"greed"', '"tycoon"')], 'a save of another game: tycoon'],
      ['setAttribute', ['target', 'abc'], 'target must be a whole number from 1 to 100,000'],
    ];
    for (const [method, args, cause] of cases) {
      const shown = await game.evaluate(
        async (element, method, args) => {
          const told = new Promise((resolve) => element.addEventListener('game-error', resolve));
          await Promise.allSettled([element[method](...args), told]);
          await element.updateComplete;
          return element.shadowRoot.querySelector('.notices').textContent;
        },
        method,
        args,
      );
      assert.ok(shown.includes(cause), shown);
    }
    assert.equal(await save(game), saved);
  });

  it('shows a name that looks like markup as text', async (test) => {
    const name = '<img src=x onerror=window.ran=true>';
    const game = await open(test, { reducedMotion: true });
    await game.evaluate(
      (element, name) => element.newGame({ players: [{ name }, {}], target: 600, seed: 'markup' }),
      name,
    );
    await game.find('.player', name);
    await game.find('.turn', name);
    await playUntil(game);
    await game.press('Review with the coach');
    await game.find('.chart', name);
    assert.equal(await game.evaluate(({ shadowRoot }) => shadowRoot.querySelector('img')), null);
  });
});
