import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../workers/breakout/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { ball, edited, inFlight, ofType, tick, until, wait } from './support.js';

/** A fuse of so many explosives that the ball lights from below, and a brick that it does not reach. */
function fuse(length, changes = {}, spare = 'r') {
  const rows = ['*'.repeat(length).slice(14, 28), '*'.repeat(Math.min(length, 14))];
  return inFlight([spare, '', ...rows], { balls: [ball(20, 90)], ...changes });
}

const pick = (view, ...names) => Object.fromEntries(names.map((name) => [name, view[name]]));

describe('a new game', () => {
  it('has three balls, no points, 99 seconds and the first of ten levels', () => {
    const { view } = createGame();
    assert.deepEqual(
      pick(view, 'level', 'levelCount', 'balls', 'score', 'hundredMillions', 'rally', 'timeLeft'),
      {
        level: 1,
        levelCount: 10,
        balls: 3,
        score: 0,
        hundredMillions: 0,
        rally: 0,
        timeLeft: 99_000,
      },
    );
  });

  it('is served once', () => {
    const match = createGame();
    assert.deepEqual(match.act({ type: 'serve' }), [{ type: 'served' }]);
    assertRefused(() => match.act({ type: 'serve' }), 'nothing-to-serve');
  });
});

describe('a rally', () => {
  it('scores 1, 2, 4, 8 and so on', () => {
    const match = fuse(5);
    const points = until(match, 'brick-destroyed').map((event) => event.points);
    assert.deepEqual(points, [1, 2, 4, 8, 16]);
    assert.deepEqual(pick(match.view, 'score', 'rally', 'nextWorth'), {
      score: 31,
      rally: 5,
      nextWorth: 32,
    });
  });

  it('goes on over walls, which score nothing, and ends on the paddle', () => {
    const match = inFlight(['.......r'], { rally: 4, balls: [ball(10, 420, -0.5, true)] });
    assert.equal(until(match, 'bounced', 0)[0].off, 'wall');
    assert.deepEqual(pick(match.view, 'score', 'rally'), { score: 0, rally: 4 });
    assert.deepEqual(until(match, 'bounced', 0).at(-1), {
      type: 'rally-ended',
      length: 4,
      points: 15,
    });
    assert.equal(match.view.rally, 0);
  });

  it('ends when the ball is lost, and when the level is cleared', () => {
    const lost = inFlight(['r'], { rally: 4, balls: [ball(20, 500, 0.05, true)] });
    until(lost, 'ball-lost');
    const cleared = fuse(3, {}, '');
    until(cleared, 'level-cleared');
    assert.deepEqual([lost.view.rally, cleared.view.rally, cleared.view.score], [0, 0, 7]);
  });
});

describe('a hundred million', () => {
  it('comes of one rally of 27, with 34,217,727 over and a fourth ball', () => {
    const match = fuse(27);
    until(match, 'hundred-million');
    assert.deepEqual(pick(match.view, 'hundredMillions', 'score', 'balls', 'rally', 'phase'), {
      hundredMillions: 1,
      score: 34_217_727,
      balls: 4,
      rally: 0,
      phase: 'celebration',
    });
  });

  it('does not come of 26', () => {
    const match = fuse(26);
    until(match, 'brick-destroyed');
    assert.deepEqual(pick(match.view, 'hundredMillions', 'score'), {
      hundredMillions: 0,
      score: 67_108_863,
    });
  });

  it('is counted after each brick of an explosion, whose rest is a new rally', () => {
    const match = fuse(5, { score: 99_999_997 });
    const destroyed = ofType(until(match, 'hundred-million'), 'brick-destroyed');
    assert.deepEqual(
      destroyed.map(({ points }) => points),
      [1, 2, 1, 2, 4],
    );
    assert.deepEqual(pick(match.view, 'score', 'rally'), { score: 7, rally: 3 });
  });

  it('stops the ball and the clock for a celebration and a countdown', () => {
    const match = fuse(27);
    until(match, 'hundred-million');
    const stopped = pick(match.view, 'timeLeft', 'inPlay');
    const shown = new Set();
    while (match.view.phase !== 'flight') {
      shown.add(match.view.countdown);
      match.act(tick(0.9));
    }
    assert.deepEqual([...shown], [null, 3, 2, 1]);
    assert.deepEqual(pick(match.view, 'timeLeft', 'inPlay'), stopped);
    match.act(tick());
    assert.equal(match.view.timeLeft, stopped.timeLeft - 10);
  });

  it('on the last brick is celebrated, and then clears the level', () => {
    const match = fuse(27, {}, '');
    until(match, 'hundred-million');
    assert.equal(edited(match, {}).view.level, 1);
    assert.deepEqual(ofType(until(match, 'level-started'), 'countdown'), []);
  });
});

describe('the clock', () => {
  it('runs only while a ball is in play, and is not refilled by a lost ball', () => {
    const match = inFlight(['r'], { timeLeft: 50_000, balls: [ball(20, 520, 0.05, true)] });
    until(match, 'ball-lost');
    wait(match, 100);
    assert.deepEqual(pick(match.view, 'timeLeft', 'balls', 'phase'), {
      timeLeft: 49_980,
      balls: 2,
      phase: 'serve',
    });
  });

  it('ends the game at zero, with the ball in mid-flight and balls to spare', () => {
    const match = inFlight(['r'], { timeLeft: 1010, balls: [ball(300, 470)] });
    assert.deepEqual(ofType(wait(match, 100), 'time-low'), [{ type: 'time-low', seconds: 1 }]);
    assert.equal(match.view.status, 'playing');
    assert.deepEqual(match.act(tick()), [{ type: 'ended', outcome: 'out-of-time' }]);
    assert.deepEqual(pick(match.view, 'status', 'balls', 'winners'), {
      status: 'over',
      balls: 3,
      winners: [],
    });
    assertRefused(() => match.act(tick()), 'game-over');
  });

  it('counts a clear on its last tick, and is full again for the next level', () => {
    const match = inFlight(['r'], { timeLeft: 10, balls: [ball(20, 28)] });
    match.act(tick());
    assert.deepEqual(pick(match.view, 'status', 'level', 'timeLeft'), {
      status: 'playing',
      level: 2,
      timeLeft: 99_000,
    });
  });
});

describe('the end', () => {
  it('comes with the last ball', () => {
    const match = inFlight(['r'], { lives: 1, balls: [ball(20, 500, 0.05, true)] });
    until(match, 'ended');
    assert.deepEqual(pick(match.view, 'outcome', 'balls'), { outcome: 'out-of-balls', balls: 0 });
  });

  it('is a win when the tenth level is cleared, whatever steel is left', () => {
    const bricks = 'r#='.padEnd(252, '.');
    const last = { bricks, bricksLeft: 1, phase: 'flight', balls: [ball(20, 28)] };
    const match = edited(createGame({ startLevel: 10 }), last);
    match.act(tick());
    assert.deepEqual(pick(match.view, 'outcome', 'winners', 'level'), {
      outcome: 'won',
      winners: [0],
      level: 10,
    });
  });
});

describe('bricks', () => {
  function hitsToBreak(brick) {
    let match = inFlight([`${brick}......r`], { balls: [ball(20, 28)] });
    for (let hits = 1; hits <= 6; hits++) {
      if (ofType(match.act(tick()), 'brick-destroyed').length > 0) return [hits, match.view.score];
      match = edited(match, { balls: [ball(20, 28)] });
    }
    return [Infinity, match.view.score];
  }

  it('take their number of hits, and score only when destroyed', () => {
    const expected = {
      r: 1,
      1: 1,
      2: 2,
      3: 3,
      '?': 2,
      '!': 4,
      '*': 1,
      '=': Infinity,
      '#': Infinity,
    };
    for (const [brick, hits] of Object.entries(expected)) {
      assert.deepEqual(hitsToBreak(brick), [hits, hits === Infinity ? 0 : 1], brick);
    }
  });

  it('explode their eight neighbours, but not steel, stone or the far side of the field', () => {
    const match = inFlight(['3#r..........r', '*=r..........r', '.?r'], { balls: [ball(20, 48)] });
    match.act(tick());
    assert.equal(match.view.bricks.slice(0, 31), '.#r..........r.=r..........r..r');
    assert.equal(match.view.score, 7);
  });
});
