import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../pig/workers/pig/rules/index.ts';
import { assertRefused, playOn } from '../../support/properties.js';

describe('options', () => {
  it('default to a playable game, with a fresh seed each time', () => {
    const match = createGame();
    assert.deepEqual(match.options, {
      mode: 'classic',
      players: [{ name: 'Player 1' }, { name: 'Computer 1', bot: 'normal' }],
      target: 100,
    });
    assert.notEqual(match.seed, createGame().seed);
  });

  it('come from the mode unless they are given', () => {
    assert.equal(createGame({ mode: 'short' }).options.target, 30);
    assert.equal(createGame({ mode: 'short', target: 100 }).options.target, 100);
    assert.equal(createGame({ mode: 'short', target: undefined }).options.target, 30);
  });

  it('name unnamed seats round the names that are taken', () => {
    const { players } = createGame({ players: [{}, { name: ' player 1 ' }, { name: '' }] }).options;
    assert.deepEqual(
      players.map(({ name }) => name),
      ['Player 2', 'player 1', 'Player 3'],
    );
  });

  it('take a number as a seed', () => {
    assert.equal(createGame({ seed: 7 }).save(), createGame({ seed: '7' }).save());
  });

  for (const [options, code, words] of [
    [null, 'bad-options', /null/],
    [[], 'bad-options', /object/],
    [{ tagret: 5 }, 'unknown-option', /tagret/],
    [{ target: 'abc' }, 'option-not-integer', /target.*10.*abc/],
    [{ target: {} }, 'option-not-integer', /target/],
    [{ target: 10.5 }, 'option-not-integer', /10\.5/],
    [{ target: null }, 'option-not-integer', /null/],
    [{ target: 'x'.repeat(5000) }, 'option-not-integer', /^.{1,300}$/],
    [{ mode: 'constructor' }, 'option-not-choice', /classic, short/],
    [{ players: [{}] }, 'player-count', /2 to 4 players, not 1/],
    [{ players: [{ name: 'Ann' }, { name: 'ＡＮＮ' }] }, 'duplicate-name', /ＡＮＮ/],
    [{ players: [{ name: 'a'.repeat(61) }, {}] }, 'name-too-long', /60/],
    [{ players: [{}, { bot: 'genius' }] }, 'option-invalid', /players.*genius/],
    [{ seed: {} }, 'option-invalid', /seed/],
  ]) {
    it(`refuse ${JSON.stringify(options).slice(0, 50)} as ${code}`, () => {
      assertRefused(() => createGame(options), code);
      assert.throws(() => createGame(options), { message: words });
    });
  }
});

describe('a match', () => {
  it('takes nothing but resume while paused', () => {
    const match = createGame({ seed: 'pause' });
    assertRefused(() => match.act({ type: 'resume' }), 'not-paused');
    assert.deepEqual(match.act({ type: 'pause' }), [{ type: 'paused' }]);
    assert.equal(match.view.status, 'paused');
    assertRefused(() => match.act({ type: 'roll' }), 'paused');
    assertRefused(() => match.act({ type: 'pause' }), 'paused');
    assert.deepEqual(match.legalActions(), [{ type: 'resume' }]);
    assert.deepEqual(match.act(match.suggest()), [{ type: 'resumed' }]);
    assert.equal(match.view.status, 'playing');
  });

  it('takes nothing once it is over', () => {
    assertRefused(() => playOn(createGame()).act({ type: 'pause' }), 'game-over');
  });

  it('gives the game’s own refusal in its own words', () => {
    assert.throws(() => createGame().act({ type: 'hold' }), {
      name: 'GameError',
      code: 'nothing-to-hold',
      message: 'Roll before you hold.',
    });
  });

  it('has nothing to suggest or list for a seat that is waiting or does not exist', () => {
    const match = createGame();
    for (const player of [1, 9]) {
      assert.equal(match.suggest({ player }), null);
      assert.deepEqual(match.legalActions(player), []);
    }
    assertRefused(() => match.suggest({ skill: 'genius' }), 'bad-request');
  });

  it('cannot be changed through its log, its options or an action already played', () => {
    const match = createGame({ seed: 'copies' });
    const action = { type: 'roll', note: 'not kept' };
    match.act(action);
    const before = match.save();
    action.type = 'hold';
    match.log[0].type = 'hold';
    match.options.players.pop();
    assert.equal(match.save(), before);
    assert.deepEqual(match.log, [{ type: 'roll' }]);
  });
});
