import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../workers/greed/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { Rigged } from './positions.js';

const NOTHING = '223346';

describe('modes', () => {
  it('preset options, which give way to any that are named', () => {
    const { hotDice, chooseDice, scoring, entry, entryBy, target, finalRound } = createGame({
      mode: 'farkle',
    }).options;
    assert.deepEqual(
      [hotDice, chooseDice, scoring, entry, entryBy, target, finalRound],
      [true, true, 'farkle', 500, 'turn', 10_000, true],
    );
    const bold = createGame({ mode: 'bold', hotDice: false }).options;
    assert.deepEqual([bold.hotDice, bold.chooseDice, bold.target], [false, true, 3000]);
  });
});

describe('the entry', () => {
  it('is refused if the dice could never make it', () => {
    assert.throws(() => createGame({ dice: 2 }), /entry is 300, but the most from 2 dice is 200/);
    assertRefused(() => createGame({ dice: 2, entryBy: 'turn' }), 'entry-impossible');
    assertRefused(() => createGame({ dice: 3, scoring: 'farkle', entry: 650 }), 'entry-impossible');
    assert.equal(createGame({ dice: 2, entry: 200 }).view.diceLeft, 2);
    assert.equal(createGame({ dice: 1, entryBy: 'turn', hotDice: true }).view.diceLeft, 1);
  });

  it('of 0 lets everyone in from the start', () => {
    assert.ok(createGame({ entry: 0 }).view.players.every(({ entered }) => entered));
  });

  it('is asked for on every turn with entryEachRound', () => {
    const game = new Rigged({ entryEachRound: true });
    game.roll('444236');
    game.bank();
    game.roll(NOTHING);
    assert.deepEqual(game.roll('123446'), ['rolled', 'short', 'turn']);
    assert.deepEqual(game.scores, [400, 0]);
  });

  it('by turn refuses a bank of less, and counts only once it is banked', () => {
    const game = new Rigged({ entryBy: 'turn' });
    game.roll('123446');
    assertRefused(() => game.bank(), 'below-entry');
    game.roll('11234');
    assert.equal(game.view.players[0].entered, false);
    assert.deepEqual(game.bank(), ['entered', 'banked', 'turn']);
  });

  it('by turn scores nothing if the dice run out below it', () => {
    const game = new Rigged({ entryBy: 'turn', entry: 500 });
    assert.deepEqual(game.roll('222555'), ['rolled', 'kept', 'entered', 'banked', 'turn']);
    assert.deepEqual(game.roll('222155'), ['rolled', 'kept', 'short', 'turn']);
    assert.deepEqual(game.scores, [700, 0]);
  });

  it('by turn holds back points that reach a lower target', () => {
    const game = new Rigged({ entryBy: 'turn', target: 100 });
    assert.deepEqual(game.roll('123446'), ['rolled', 'kept']);
    assert.equal(game.roll('11234').at(-1), 'won');
  });
});

describe('hot dice', () => {
  it('come back to a player who has scored with them all, with the points still at risk', () => {
    const game = new Rigged({ scores: [0, 0], hotDice: true });
    game.roll('444236');
    assert.deepEqual(game.roll('155'), ['rolled', 'kept', 'hot-dice']);
    assert.deepEqual([game.view.turnScore, game.view.canBank], [600, true]);
    game.roll(NOTHING);
    assert.deepEqual([game.view.lastThrow.aside, game.scores], [[], [0, 0]]);
  });
});

describe('chosen dice', () => {
  it('must be kept before anything else, and must each score', () => {
    const game = new Rigged({ scores: [0, 0], chooseDice: true });
    game.roll('122254');
    assertRefused(() => game.bank(), 'keep-first');
    assertRefused(() => game.match.act({ type: 'roll' }), 'keep-first');
    assertRefused(() => game.keep(), 'keep-first');
    assertRefused(() => game.keep(0, 0), 'no-such-dice');
    assertRefused(() => game.keep(6), 'no-such-dice');
    assertRefused(() => game.keep(1, 2), 'keep-not-scoring');
    assertRefused(() => game.keep(0, 5), 'keep-not-scoring');
    assert.deepEqual(
      game.view.choices.map(({ points }) => points),
      [350, 300, 250, 200, 150, 100, 50],
    );
    game.keep(4, 0);
    assert.deepEqual([game.view.turnScore, game.view.diceLeft], [150, 4]);
    assertRefused(() => game.keep(1, 2, 3), 'nothing-to-keep');
  });

  it('are valued as if they alone had been thrown', () => {
    const game = new Rigged({ scores: [0, 0], chooseDice: true });
    game.roll('111234');
    game.keep(0, 1);
    assert.equal(game.view.turnScore, 200);
  });

  it('must reach the entry on an entry throw', () => {
    const game = new Rigged({ chooseDice: true });
    game.roll('333146');
    assertRefused(() => game.keep(3), 'below-entry');
    assert.deepEqual(
      game.match.legalActions().map(({ dice }) => dice),
      [
        [0, 1, 2, 3],
        [0, 1, 2],
      ],
    );
    assert.deepEqual(game.keep(0, 1, 2), ['kept', 'entered']);
  });
});

describe('the final round', () => {
  function begun(scores) {
    const game = new Rigged({ scores, finalRound: true });
    assert.deepEqual(game.roll('123446'), ['rolled', 'kept'], 'nothing is banked unasked');
    assert.deepEqual(game.bank(), ['final-round', 'banked', 'turn']);
    return game;
  }

  it('gives each other player one turn, and the highest wins', () => {
    const game = begun([2900, 2500, 2000]);
    game.roll('666234');
    game.bank();
    assert.equal(game.view.status, 'playing');
    game.roll(NOTHING);
    assert.deepEqual([game.view.status, game.view.winners], ['over', [1]]);
  });

  it('lets a tie share the win', () => {
    const game = begun([2900, 2950]);
    game.roll('523446');
    game.bank();
    assert.deepEqual(game.view.winners, [0, 1]);
  });

  it('goes on if its starter quits', () => {
    const game = begun([2900, 500, 800]);
    game.quit(0);
    game.roll(NOTHING);
    game.roll(NOTHING);
    assert.deepEqual(game.view.winners, [2]);
  });

  it('passes over a player who quits, and ends if that was the last', () => {
    const game = begun([2900, 0, 0, 0]);
    game.quit(2);
    game.roll(NOTHING);
    assert.equal(game.view.deciding, 3);
    assert.deepEqual(game.quit(3), ['quit', 'won']);
    assert.deepEqual(game.view.winners, [0]);
  });
});
