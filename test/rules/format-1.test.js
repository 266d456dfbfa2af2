import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAMES, rulesOf } from '../support/games.js';
import { frozen } from '../support/frozen.js';
import { playOn } from '../support/properties.js';

for (const game of GAMES) {
  it(`a ${game} save of format 1 opens whole, and plays on to its end`, async () => {
    const { loadGame } = await rulesOf(game);
    const match = loadGame(frozen(`${game}.json`));
    const { view, logLength } = JSON.parse(frozen('expected.json'))[game];
    for (const [field, value] of Object.entries(view))
      assert.deepEqual(match.view[field], value, field);
    assert.equal(match.log.length, logLength);
    assert.equal(playOn(match, 200_000).view.status, 'over');
  });
}
