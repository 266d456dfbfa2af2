import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { breakout } from '../../../workers/breakout/rules/game.ts';
import { createGame } from '../../../workers/breakout/rules/index.ts';
import { assertRefused, playOn } from '../../support/properties.js';
import { ball, edited, inFlight, ofType, tick, until, wait } from './support.js';

/** A game in which the paddle has just caught these bonuses. */
function caught(bonuses, changes = {}, bricks = ['.............r'], options = {}) {
  const drops = Array.from(bonuses, (bonus) => ({ x: 280, y: 478, bonus }));
  const match = inFlight(bricks, { balls: [ball(100, 400)], drops, ...changes }, options);
  assert.equal(ofType(match.act(tick()), 'power-up').length, drops.length);
  return match;
}

function speedOf(match) {
  const [before] = match.view.inPlay;
  match.act(tick());
  const [after] = match.view.inPlay;
  return Math.round(Math.hypot(after.x - before.x, after.y - before.y) * 100);
}

const effectsOf = ({ view }) => view.effects.map(({ effect }) => effect);

describe('power-ups', () => {
  it('fall in arcade, every kind of them, and never in classic', () => {
    const seen = (mode) => {
      const powers = new Set();
      for (let seed = 0; seed < 3; seed++) {
        const match = createGame({ mode, seed: String(seed) });
        while (match.status !== 'over') {
          for (const { power } of ofType(match.act(match.suggest()), 'power-up')) powers.add(power);
        }
      }
      return [...powers].sort().join(' ');
    };
    assert.equal(
      seen('arcade'),
      'fast floor laser life multiball narrow piercing slow sticky time wide',
    );
    assert.equal(seen('classic'), '');
  });

  it('drop from the brick that a level puts them in, and are gone if missed', () => {
    const start = () =>
      inFlight(['r.....r'], { balls: [ball(20, 400)] }, { bonuses: ['l'], speed: 100 });
    const held = edited(start(), { effects: [{ effect: 'floor', ticks: 1000 }] });
    assert.equal(until(held, 'power-up', 0).at(-1).power, 'life');
    const missed = edited(start(), { effects: [{ effect: 'floor', ticks: 1000 }] });
    assert.deepEqual(ofType(wait(missed, 400, 1), 'power-up'), []);
    assert.deepEqual(missed.record.state.drops, []);
  });

  it('widen and narrow the paddle, the later one winning, until they run out', () => {
    assert.equal(caught('-+').view.paddle.width, 144);
    const match = caught('+-', { effects: [{ effect: 'floor', ticks: 2000 }] });
    wait(match, 999);
    assert.equal(match.view.paddle.width, 64);
    wait(match, 1);
    assert.equal(match.view.paddle.width, 96);
  });

  it('slow and speed the ball', () => {
    assert.deepEqual([caught(''), caught('><'), caught('<>')].map(speedOf), [500, 350, 625]);
  });

  it('stick the ball to the paddle until it is served, or for two and a half seconds', () => {
    const match = caught('s', { balls: [ball(290, 450, 0.05, true)] });
    until(match, 'bounced');
    const { x } = match.view.inPlay[0];
    const left = edited(match, {});
    match.act(tick(0.25));
    assert.ok(Math.abs(match.view.inPlay[0].x - (x - 140)) < 0.5);
    match.act({ type: 'serve' });
    assert.equal(speedOf(match), 500);
    wait(left, 249);
    assert.equal(left.view.canServe, true);
    wait(left, 1);
    assert.equal(left.view.canServe, false);
  });

  it('split the ball in three, up to nine', () => {
    const directions = caught('b').view.inPlay.map(({ dx }) => dx);
    assert.equal(new Set(directions).size, 3);
    assert.equal(caught('bbbbbb', { balls: [ball(100, 400, 0.8)] }).view.inPlay.length, 9);
  });

  it('let several balls share one rally, which any of them ends on the paddle', () => {
    const balls = [ball(20, 28), ball(100, 33), ball(280, 440, 0.05, true)];
    const match = inFlight(['r.r....r'], { balls });
    wait(match, 2);
    assert.deepEqual([match.view.rally, match.view.score], [2, 3]);
    assert.equal(until(match, 'rally-ended').at(-1).length, 2);
  });

  it('cost a life only with the last ball, and end with it', () => {
    const match = caught('+', { balls: [ball(20, 510, 0.05, true), ball(20, 400, 0.05, true)] });
    wait(match, 10);
    assert.deepEqual([match.view.inPlay.length, match.view.balls], [1, 3]);
    until(match, 'ball-lost');
    assert.deepEqual([match.view.balls, effectsOf(match)], [2, []]);
  });

  it('pierce armour and stone, but not steel', () => {
    const match = caught('m', { balls: [ball(10, 120)] }, ['#......r', '=', '3', '!']);
    const events = until(match, 'brick-hit');
    assert.deepEqual(
      events.map(({ brick }) => brick),
      ['!', '3', '=', '#'],
    );
    assert.deepEqual([match.view.bricksLeft, match.view.score], [1, 7]);
  });

  it('shoot bricks from both ends of the paddle', () => {
    const match = caught('p', {}, ['......2.....r']);
    assert.equal(until(match, 'brick-hit').at(-1).brick, '1');
    assert.equal(match.record.state.shots.length, 1);
    assert.equal(until(match, 'brick-destroyed').at(-1).cell, 6);
  });

  it('lay a floor that saves the ball, and does not end the rally', () => {
    const match = caught('w', { rally: 3, balls: [ball(20, 450, 0.05, true)] });
    assert.equal(until(match, 'bounced')[0].off, 'floor');
    assert.deepEqual([match.view.rally, match.view.inPlay[0].dy < 0], [3, true]);
  });

  it('give a life, time, points, or a surprise', () => {
    assert.equal(caught('l').view.balls, 4);
    assert.equal(caught('t').view.timeLeft, 108_990);
    assert.equal(caught('t', {}, ['r'], { timed: false }).view.timeLeft, null);
    assert.equal(caught('05').view.score, 10_200);
    assert.equal(caught('1', { score: 99_999_900 }).view.hundredMillions, 1);
    const match = inFlight(['r'], {
      balls: [ball(9, 400)],
      drops: [{ x: 280, y: 478, bonus: '?' }],
    });
    assert.notEqual(match.act(tick())[0].power, 'random');
  });
});

describe('practice', () => {
  it('starts on any level, with no clock and a slower ball', () => {
    const speeds = [undefined, 25, 100].map((speed) => {
      const match = createGame({ mode: 'practice', startLevel: 10, speed });
      match.act({ type: 'serve' });
      assert.deepEqual([match.view.level, match.view.timeLeft], [10, null]);
      return speedOf(match) / 578;
    });
    assert.deepEqual(
      speeds.map((speed) => speed.toFixed(2)),
      ['0.75', '0.25', '1.00'],
    );
    assertRefused(() => createGame({ mode: 'practice', startLevel: 11 }), 'no-such-level');
  });

  it('leaves no best score, and nor does any game that was made easier', () => {
    const scoreOf = (options) => {
      const match = edited(createGame(options), { score: 5, hundredMillions: 2 });
      return breakout.result(match.record).score;
    };
    assert.deepEqual([{}, { mode: 'arcade' }].map(scoreOf), [200_000_005, 200_000_005]);
    const others = [
      { mode: 'practice' },
      { balls: 9 },
      { speed: 50 },
      { levels: [{ bricks: [] }] },
    ];
    assert.deepEqual(others.map(scoreOf), [null, null, null, null]);
  });
});

describe('skipping', () => {
  const levels = [{ bricks: ['r#', '##'] }, { bricks: [] }];

  it('is refused on the built-in levels, except in practice', () => {
    assertRefused(() => createGame().act({ type: 'skip' }), 'cannot-skip');
    const match = createGame({ mode: 'practice' });
    assert.deepEqual(match.act({ type: 'skip' }), [{ type: 'level-started', level: 2 }]);
  });

  it('gets past a sealed level, and one with nothing to break clears itself', () => {
    const match = createGame({ levels });
    match.act({ type: 'skip' });
    assert.deepEqual(playOn(match, 2).view.winners, [0]);
  });

  it('wins nothing by itself', () => {
    const match = createGame({ levels });
    match.act({ type: 'skip' });
    match.act({ type: 'skip' });
    assert.deepEqual([match.view.outcome, match.view.winners], ['skipped', []]);
  });
});
