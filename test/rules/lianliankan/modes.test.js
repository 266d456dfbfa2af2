import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, GRAVITIES, loadGame } from '../../../workers/lianliankan/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { atLevel, boardOf, clearLevel, edited, gameOn, tilesOn, typesOf } from './positions.js';

describe('arcade', () => {
  const arcade = (options) => createGame({ mode: 'arcade', seed: 'arcade', ...options });

  it('changes map and gravity by level, unless they are given', () => {
    const views = Array.from(
      { length: 12 },
      (_, level) => atLevel(level + 1, { mode: 'arcade' }).view,
    );
    assert.deepEqual(new Set(views.map(({ gravity }) => gravity)), new Set(GRAVITIES));
    assert.ok(
      views
        .slice(1)
        .every(({ map, gravity }, at) => map !== views[at].map || gravity !== views[at].gravity),
    );
    const { map, gravity } = atLevel(2, { mode: 'arcade', map: 'ring', gravity: 'up' }).view;
    assert.deepEqual([map, gravity], ['ring', 'up']);
  });

  it('deals a block where the level’s shape is too small', () => {
    assert.equal(arcade({ kinds: 52 }).view.map, 'block');
  });

  it('adds a bonus, apart from the points, for matches less than 3 s apart', () => {
    const game = arcade();
    const matched = [0, 2999, 100, 3000, 10].map((ms) => {
      game.act({ type: 'tick', ms });
      return game.act(game.suggest())[0];
    });
    assert.deepEqual(
      matched.map(({ bonus }) => bonus),
      [0, 5, 10, 0, 5],
    );
    const points = matched.reduce((total, event) => total + event.points, 0);
    assert.deepEqual([game.view.score, game.view.bonus, game.view.combo], [points + 20, 20, 2]);
  });

  it('earns items by combo and by level, up to nine of each', () => {
    const game = arcade();
    const events = clearLevel(game);
    const earned = events.flatMap(({ item }) => item ?? []);
    assert.deepEqual(earned, ['hint', 'shuffle', 'bomb', 'hint', 'shuffle', 'bomb', 'hint']);
    assert.equal(Math.max(...events.map(({ bonus = 0 }) => bonus)), 50);
    game.act({ type: 'next' });
    assert.deepEqual(game.view.items, { hint: 7, shuffle: 5, bomb: 4 });
    clearLevel(game);
    assert.deepEqual(
      game.act({ type: 'next' }).flatMap(({ item }) => item ?? []),
      ['shuffle', 'bomb'],
    );
  });

  it('spends hints and shuffles, but nothing on a hint that is on show', () => {
    const game = arcade();
    for (const type of ['hint', 'hint', 'shuffle', 'hint', 'shuffle', 'hint', 'hint'])
      game.act({ type });
    assertRefused(() => game.act({ type: 'shuffle' }), 'no-shuffles');
    game.act(game.suggest());
    assertRefused(() => game.act({ type: 'hint' }), 'no-hints');
  });

  it('shuffles a dead end for nothing', () => {
    const game = gameOn(boardOf('123', '213'), { mode: 'arcade' });
    assert.ok(typesOf(game.act({ type: 'match', a: 2, b: 5 })).includes('shuffled'));
    assert.equal(game.view.items.shuffle, 2);
  });

  it('bombs an equal pair that has no path, for no points', () => {
    const game = gameOn(boardOf('123', '213'), { mode: 'arcade' });
    assertRefused(() => game.act({ type: 'bomb', a: 0, b: 1 }), 'different-faces');
    assert.equal(game.legalActions().filter(({ type }) => type === 'bomb').length, 3);
    game.act({ type: 'bomb', a: 0, b: 4 });
    assert.deepEqual([game.view.board, game.view.score], [boardOf('.23', '2.3'), 0]);
    assertRefused(() => game.act({ type: 'bomb', a: 1, b: 3 }), 'no-bombs');
    assertRefused(() => createGame().act({ type: 'bomb', a: 1, b: 3 }), 'no-bombs');
  });
});

describe('zen', () => {
  const zen = (options) => createGame({ mode: 'zen', seed: 'zen', ...options });

  it('has no clock', () => {
    const game = zen();
    game.act({ type: 'tick', ms: 1e9 });
    assert.deepEqual([game.view.status, game.view.timeLeft], ['playing', null]);
    assertRefused(() => game.act({ type: 'extend' }), 'no-clock');
  });

  it('undoes and redoes every move of a level, with its slides and shuffles', () => {
    let game = zen({ gravity: 'left' });
    const position = () => ({ board: game.view.board, score: game.view.score });
    const seen = [position()];
    while (!game.view.cleared) {
      game.act(seen.length === 5 ? { type: 'shuffle' } : game.suggest({ skill: 'easy' }));
      seen.push(position());
    }
    game = loadGame(game.save());
    const walk = (type) => seen.slice(1).map(() => game.act({ type }) && position());
    assert.deepEqual(walk('undo'), seen.slice(0, -1).reverse());
    assertRefused(() => game.act({ type: 'undo' }), 'nothing-to-undo');
    assert.deepEqual(walk('redo'), seen.slice(1));
    game.act({ type: 'next' });
    assertRefused(() => game.act({ type: 'undo' }), 'nothing-to-undo');
  });

  it('forgets what was undone at the next move', () => {
    const game = zen();
    for (const action of [game.suggest(), { type: 'undo' }, { type: 'shuffle' }]) game.act(action);
    assertRefused(() => game.act({ type: 'redo' }), 'nothing-to-redo');
  });

  it('keeps a history that still loads after hundreds of shuffles', () => {
    const game = zen({ kinds: 2 });
    for (let shuffle = 0; shuffle < 250; shuffle++) game.act({ type: 'shuffle' });
    assert.equal(JSON.parse(loadGame(game.save()).save()).state.past.length, 200);
  });

  it('is alone in having undo', () => {
    for (const type of ['undo', 'redo'])
      assertRefused(() => createGame().act({ type }), 'zen-only');
  });
});

describe('maxTiles', () => {
  it('stops the board growing, and then adds gravity, difficulty and haste', () => {
    const [full, past, later, last] = [9, 10, 11, 35].map(
      (level) => atLevel(level, { maxTiles: 104 }).view,
    );
    for (const { board } of [full, past, later, last]) assert.equal(tilesOn(board).length, 104);
    assert.deepEqual([full.gravity, full.difficulty, full.fullTime], ['none', 'normal', 166_000]);
    assert.deepEqual([past.gravity, past.difficulty, past.fullTime], ['down', 'hard', 161_020]);
    assert.deepEqual([later.gravity, last.difficulty, last.fullTime], ['up', 'hard', 83_000]);
  });

  it('holds from the first level, which is otherwise as asked', () => {
    const { board, gravity, difficulty } = createGame({ maxTiles: 43 }).view;
    assert.deepEqual([tilesOn(board).length, gravity, difficulty], [40, 'none', 'normal']);
  });

  it('leaves no arcade level past it without gravity', () => {
    for (let level = 2; level <= 13; level++) {
      assert.notEqual(atLevel(level, { mode: 'arcade', maxTiles: 72 }).view.gravity, 'none');
    }
  });
});

describe('pairs', () => {
  const pairs = Array.from({ length: 12 }, (_, at) => [`${at + 1}×7`, String((at + 1) * 7)]);

  function assertOneOfEachSide({ board, backs }) {
    const fronts = board.cells.filter((face, cell) => face && !backs.includes(cell));
    assert.deepEqual(backs.map((cell) => board.cells[cell]).sort(), fronts.sort());
    assert.equal(new Set(fronts).size, fronts.length);
  }

  it('deals each side once, keeps sides through slides and shuffles, and is won in one level', () => {
    const game = createGame({ pairs, gravity: 'down', seed: 'sums' });
    assert.deepEqual([game.view.board.width, game.view.board.height], [8, 3]);
    while (game.view.status !== 'over') {
      assertOneOfEachSide(loadGame(game.save()).view);
      game.act(game.log.length === 4 ? { type: 'shuffle' } : game.suggest());
    }
    assert.deepEqual([game.view.level, game.view.winners], [1, [0]]);
  });

  it('is cut into even levels by maxTiles, with every pair in one of them', () => {
    const faces = [1, 2, 3].map((level) =>
      tilesOn(atLevel(level, { pairs, maxTiles: 10 }).view.board),
    );
    assert.deepEqual(
      faces.map(({ length }) => length),
      [8, 8, 8],
    );
    assert.equal(new Set(faces.flat()).size, 12);
  });

  it('takes numbers, stray spaces, and a word that is the same in both languages', () => {
    const { options } = createGame({ pairs: [[' 7×8 ', 56], ['taxi', 'taxi']] }); // prettier-ignore
    assert.deepEqual(options.pairs, [['7×8', '56'], ['taxi', 'taxi']]); // prettier-ignore
  });

  it('refuses a save in which a pair shows one side twice', () => {
    const save = edited(createGame({ pairs }), ({ layout }) => layout.backs.pop());
    assertRefused(() => loadGame(save), 'save-damaged');
  });
});
