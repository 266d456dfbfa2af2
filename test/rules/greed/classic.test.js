import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../workers/greed/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { Rigged } from './positions.js';

const NOTHING = '223344';
const ranks = (game) => game.view.players.map(({ rank }) => rank);

describe('a classic turn', () => {
  it('starts with six dice, for one person against one computer', () => {
    const match = createGame();
    const { players, diceLeft, deciding, round } = match.view;
    assert.deepEqual(
      players.map(({ name, bot }) => [name, bot]),
      [
        ['Player 1', undefined],
        ['Computer 1', 'normal'],
      ],
    );
    assert.deepEqual([diceLeft, deciding, round], [6, 0, 1]);
    assert.deepEqual(match.legalActions(), [{ type: 'roll' }]);
    assert.deepEqual(match.legalActions(1), []);
    assert.equal(match.suggest({ player: 1 }), null);
  });

  it('sets aside all that scores, says why, and banks the sum of its throws', () => {
    const game = new Rigged({ scores: [0, 0] });
    game.roll('252236');
    assert.deepEqual(game.view.lastThrow.kept, [0, 1, 2, 3]);
    assert.deepEqual(game.view.lastThrow.combinations, [
      { kind: 'alike', faces: [2, 2, 2], points: 200 },
      { kind: 'alike', faces: [5], points: 50 },
    ]);
    game.roll('41');
    assert.deepEqual(game.view.lastThrow.aside, [2, 2, 2, 5]);
    assert.deepEqual([game.view.turnScore, game.view.diceLeft], [350, 1]);
    assert.deepEqual(game.bank(), ['banked', 'turn']);
    assert.deepEqual([game.scores, game.view.turnScore, game.view.diceLeft], [[350, 0], 0, 6]);
  });

  it('is banked when no dice are left', () => {
    const game = new Rigged({ scores: [0, 0] });
    assert.deepEqual(game.roll('222333'), ['rolled', 'kept', 'banked', 'turn']);
    assert.deepEqual(game.scores, [500, 0]);
  });

  it('loses its points, and no others, to a throw of nothing', () => {
    const game = new Rigged({ scores: [700, 0] });
    game.roll('111234');
    game.roll('234');
    assert.deepEqual(game.view.ending, { type: 'bust', player: 0, points: 1000 });
    assert.deepEqual([game.scores, game.view.deciding], [[700, 0], 1]);
  });

  it('cannot be banked before a throw, and has no dice to choose', () => {
    const game = new Rigged({ scores: [0, 0] });
    assertRefused(() => game.bank(), 'roll-first');
    game.roll('123446');
    assertRefused(() => game.keep(0), 'nothing-to-keep');
  });
});

describe('getting in', () => {
  it('fails with 250 on the first throw', () => {
    const game = new Rigged();
    assert.deepEqual(game.roll('115234'), ['rolled', 'short', 'turn']);
    assert.deepEqual([game.scores, game.view.players[0].entered], [[0, 0], false]);
  });

  it('succeeds with 300, and lasts even if those points are lost', () => {
    const game = new Rigged();
    assert.deepEqual(game.roll('333246'), ['rolled', 'kept', 'entered']);
    game.roll('246');
    game.roll(NOTHING);
    game.roll('523446');
    game.bank();
    assert.deepEqual(game.scores, [50, 0]);
  });
});

describe('the game', () => {
  it('is won at once by points that reach the target', () => {
    const game = new Rigged({ scores: [2900, 2950] });
    assert.deepEqual(game.roll('123446'), ['rolled', 'kept', 'banked', 'won']);
    assert.deepEqual([game.view.status, game.view.winners, game.scores[0]], ['over', [0], 3000]);
    assertRefused(() => game.quit(1), 'game-over');
  });

  it('gives equal scores the same rank', () => {
    assert.deepEqual(ranks(new Rigged({ scores: [500, 900, 500, 100] })), [2, 1, 2, 4]);
  });

  it('counts rounds from the seat that starts', () => {
    const game = new Rigged({ seats: 3, first: 1 });
    const turns = Array.from({ length: 4 }, () => {
      const { deciding, round } = game.view;
      game.roll(NOTHING);
      return `${round}:${deciding}`;
    });
    assert.deepEqual(turns, ['1:1', '1:2', '1:0', '2:1']);
  });

  it('refuses seats that make no game', () => {
    assertRefused(() => createGame({ players: [{}] }), 'player-count');
    assertRefused(() => createGame({ players: Array(9).fill({}) }), 'player-count');
    assertRefused(
      () => createGame({ players: [{ name: 'Bo' }, { name: 'bo' }] }),
      'duplicate-name',
    );
    assertRefused(() => createGame({ first: 2 }), 'no-such-player');
  });
});

describe('quitting', () => {
  it('out of turn clears a score, and leaves the turn and its order alone', () => {
    const game = new Rigged({ scores: [100, 900, 500] });
    game.roll('123446');
    assert.deepEqual(game.quit(1), ['quit']);
    assert.deepEqual(
      [game.scores, ranks(game)],
      [
        [100, 0, 500],
        [2, null, 1],
      ],
    );
    game.bank();
    assert.deepEqual([game.scores[0], game.view.deciding], [200, 2]);
    assertRefused(() => game.quit(1), 'already-quit');
    assertRefused(() => game.quit(3), 'no-such-player');
  });

  it('in mid-turn hands fresh dice to the next player, and rounds still count', () => {
    const game = new Rigged({ scores: [0, 0, 0], chooseDice: true });
    game.roll('123446');
    game.quit(0);
    assert.deepEqual([game.view.deciding, game.view.choices], [1, []]);
    game.roll(NOTHING);
    game.roll(NOTHING);
    assert.deepEqual([game.view.deciding, game.view.round], [1, 2]);
  });

  it('leaves the last player the winner', () => {
    const game = new Rigged({ scores: [0, 2000] });
    game.roll('123446');
    assert.deepEqual(game.quit(1), ['quit', 'won']);
    assert.deepEqual([game.view.winners, game.view.canBank], [[0], false]);
  });
});
