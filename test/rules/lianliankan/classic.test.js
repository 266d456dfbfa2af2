import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  createGame,
  listMoves,
  loadGame,
  verify,
} from '../../../workers/lianliankan/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { atLevel, boardOf, clearLevel, gameOn, tilesOn, typesOf } from './positions.js';

const match = (a, b) => ({ type: 'match', a, b });
const tick = (ms) => ({ type: 'tick', ms });
/** Ten seconds, and three for each of 36 pairs. */
const FULL = 118_000;

describe('a match', () => {
  it('scores 10, 20 or 40 by its corners', () => {
    const game = gameOn(boardOf('11343', '25554', '.25..'));
    const scores = [match(0, 1), match(5, 11), match(2, 4)].map((move) => game.act(move)[0].points);
    assert.deepEqual(scores, [10, 20, 40]);
    assert.equal(game.view.score, 70);
  });

  it('is refused with the reason', () => {
    const game = gameOn(boardOf('12.3', '21.3'));
    assertRefused(() => game.act(match(0, 1)), 'different-faces');
    assertRefused(() => game.act(match(0, 5)), 'no-path');
    assertRefused(() => game.act(match(0, 0)), 'same-tile');
    assertRefused(() => game.act(match(0, 2)), 'no-tile');
    assertRefused(() => game.act(match(99, 0)), 'no-tile');
  });

  it('that leaves no move is followed by a shuffle', () => {
    const game = gameOn(boardOf('123', '213'));
    assert.deepEqual(game.act(match(2, 5)).at(-1), { type: 'shuffled', stuck: true });
    assert.ok(!typesOf(clearLevel(game)).includes('shuffled'));
  });
});

describe('the clock', () => {
  it('allows more time for more pairs', () => {
    const times = [{}, { kinds: 52 }, { secondsPerPair: 1 }].map(
      (options) => createGame(options).view.timeLeft,
    );
    assert.deepEqual(times, [FULL, 322_000, 46_000]);
  });

  it('gets back 4 s a match, up to the full bar', () => {
    const game = createGame();
    game.act(tick(5000));
    const times = [1, 2].map(() => game.act(game.suggest()) && game.view.timeLeft);
    assert.deepEqual(times, [FULL - 1000, FULL]);
  });

  it('loses the game at zero', () => {
    const game = createGame();
    assert.deepEqual(game.act(tick(FULL - 1)), []);
    assert.deepEqual(game.act(tick(500)), [{ type: 'time-up' }]);
    const { status, timeLeft, winners } = game.view;
    assert.deepEqual([status, timeLeft, winners], ['over', 0, []]);
  });

  it('is extended by a quarter four times a level, and a match takes none of that away', () => {
    const game = createGame();
    for (let used = 1; used <= 4; used++) {
      game.act({ type: 'extend' });
      assert.deepEqual(
        [game.view.timeLeft, game.view.extensionsLeft],
        [FULL * (1 + used / 4), 4 - used],
      );
    }
    assertRefused(() => game.act({ type: 'extend' }), 'no-extensions');
    clearLevel(game);
    assert.equal(loadGame(game.save()).view.timeLeft, 2 * FULL);
    game.act({ type: 'next' });
    assert.deepEqual([game.view.timeLeft, game.view.extensionsLeft], [FULL + 6000, 4]);
  });

  it('stands still in a pause', () => {
    const game = createGame();
    game.act({ type: 'pause' });
    assertRefused(() => game.act(tick(1000)), 'paused');
    game.act({ type: 'resume' });
    assert.equal(game.view.timeLeft, FULL);
  });
});

describe('a shuffle', () => {
  it('deals the same faces over the same cells', () => {
    const game = createGame({ seed: 'shuffle' });
    for (let move = 0; move < 9; move++) game.act(game.suggest());
    const before = game.view.board;
    assert.deepEqual(game.act({ type: 'shuffle' }), [{ type: 'shuffled', stuck: false }]);
    const after = game.view.board;
    assert.notDeepEqual(after, before);
    assert.deepEqual(after.cells.map(Boolean), before.cells.map(Boolean));
    assert.deepEqual(tilesOn(after).sort(), tilesOn(before).sort());
  });
});

describe('a cleared level', () => {
  it('stops the clock until next, which adds a kind and keeps the score', () => {
    const game = createGame();
    assertRefused(() => game.act({ type: 'next' }), 'level-unfinished');
    clearLevel(game);
    const { score, timeLeft } = game.view;
    game.act(tick(10 * FULL));
    assert.deepEqual([game.view.status, game.view.timeLeft], ['playing', timeLeft]);
    assert.deepEqual(game.legalActions(), [{ type: 'next' }]);
    assertRefused(() => game.act({ type: 'shuffle' }), 'level-cleared');
    game.act({ type: 'next' });
    const { level, board } = game.view;
    assert.deepEqual([level, new Set(tilesOn(board)).size, game.view.score], [2, 19, score]);
  });

  it('wins the game if it is the last that fits the map and the faces', () => {
    const lastKinds = [[{}, 52], [{ repeats: 2 }, 104], [{ map: 'arrow' }, 25], [{ faces: [...'abcdefghijklmnopqrst'] }, 20]]; // prettier-ignore
    for (const [options, kinds] of lastKinds) {
      const game = atLevel(kinds - 17, options);
      assert.equal(new Set(tilesOn(game.view.board)).size, kinds);
      clearLevel(game);
      assert.deepEqual([game.view.status, game.view.winners], ['over', [0]]);
    }
  });
});

describe('a hint', () => {
  /** Whether any order of matches clears a board, with no gravity. */
  function canBeCleared(board, tried = new Set()) {
    const { cells } = board;
    if (tried.has(cells.join())) return false;
    tried.add(cells.join());
    const moves = listMoves(board);
    // Taking the last two of a face can do no harm.
    const lastTwo = moves.find(({ a }) => cells.filter((face) => face === cells[a]).length === 2);
    const clears = ({ a, b }) =>
      canBeCleared({ ...board, cells: cells.with(a, 0).with(b, 0) }, tried);
    return tilesOn(board).length === 0 || (lastTwo ? [lastTwo] : moves).some(clears);
  }

  /** Twenty hard games, each after ten careless matches. */
  function strayedGames(gravity) {
    return Array.from({ length: 20 }, (_, at) => {
      const seed = String(2 * at + (gravity === 'none' ? 0 : 1));
      const game = createGame({ seed, difficulty: 'hard', gravity });
      for (let move = 0; move < 10; move++) game.act(game.suggest({ skill: 'easy' }));
      return game;
    });
  }

  it('passes over the pair that would dead-end', () => {
    const board = boardOf('112', '.21', '.1.');
    const game = gameOn(board);
    const fatal = listMoves(board).filter(
      ({ a, b }) => !canBeCleared({ ...board, cells: board.cells.with(a, 0).with(b, 0) }),
    );
    assert.deepEqual(fatal, [{ a: 0, b: 7 }]);
    const [{ a, b, sure }] = game.act({ type: 'hint' });
    assert.deepEqual(game.view.hint, { a, b, sure: true });
    assert.ok(sure && !(a === 0 && b === 7));
    game.act(match(a, b));
    assert.equal(game.view.hint, null);
  });

  it('says so when it knows no way through', () => {
    const [hint] = gameOn(boardOf('123', '213')).act({ type: 'hint' });
    assert.deepEqual(hint, { type: 'hinted', a: 2, b: 5, sure: false });
  });

  it('is sure, after the player has strayed, just where a full search finds a way', () => {
    const games = strayedGames('none');
    const sure = games.map((game) => game.act({ type: 'hint' })[0].sure);
    assert.deepEqual(
      sure,
      games.map(({ view }) => canBeCleared(view.board)),
    );
    assert.ok(sure.includes(true) && sure.includes(false));
  });

  it('finds ways with `deep` that it otherwise misses, and the log keeps the two apart', () => {
    const rescued = Array.from({ length: 12 }, (_, seed) => {
      const game = createGame({
        seed: `seed-${seed}`,
        kinds: 52,
        difficulty: 'hard',
        gravity: 'down',
      });
      for (let move = 0; move < 20; move++) game.act(game.suggest({ skill: 'easy' }));
      const plain = loadGame(game.save());
      const [[quick], [deep]] = [
        plain.act({ type: 'hint' }),
        game.act({ type: 'hint', deep: true }),
      ];
      if (quick.sure) assert.deepEqual(deep, quick);
      return deep.sure && !quick.sure ? [[plain, game]] : [];
    }).flat();
    assert.ok(rescued.length > 0);
    for (const [plain, game] of rescued) {
      assert.ok(verify(plain.save()).valid && verify(game.save()).valid);
      assert.ok(!typesOf(clearLevel(game)).includes('shuffled'));
    }
  });

  it('once sure, leads to an empty board, even after the player has strayed', () => {
    const games = ['none', 'down'].flatMap(strayedGames);
    const sure = games.filter((game) => game.act({ type: 'hint' })[0].sure);
    assert.ok(sure.length >= 36, `${sure.length} of 40`);
    for (const game of sure) {
      while (!game.view.cleared) {
        const [{ a, b }] = game.act({ type: 'hint' });
        assert.ok(!typesOf(game.act(match(a, b))).includes('shuffled'));
      }
    }
  });
});
