import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { prepare } from '../../../workers/greed/rules/computers.ts';
import { createGame } from '../../../workers/greed/rules/index.ts';
import { coach } from '../../../workers/greed/rules/odds/advice.ts';
import { FARTHEST, Plan } from '../../../workers/greed/rules/odds/plan.ts';
import { studyOf } from '../../../workers/greed/rules/odds/study.ts';
import { playOn } from '../../support/properties.js';
import { firstPlayersChance } from './oracle.js';
import { Rigged } from './positions.js';

function assertNear(actual, expected, tolerance, about = '') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ${about}`);
}

describe('the exact solution', () => {
  for (const [mode, chance, points] of [
    ['classic', 0.553707, 385.02054],
    ['bold', 0.551094, 446.59324],
  ]) {
    it(`has the known values of ${mode}`, () => {
      const match = createGame({ mode });
      const [{ action, winChance, estimate }, ...others] = match.advice();
      assert.deepEqual([action, estimate, others], [{ type: 'roll' }, false, []]);
      assertNear(winChance, chance, 5e-7);
      const stakes = { banked: (steps) => steps * 50, lost: 0, missed: 0, enough: FARTHEST };
      assertNear(new Plan(studyOf(match.options).throws.value, stakes, true).opening, points, 5e-6);
    });
  }

  it('values a throw at the average of what follows it', () => {
    const before = () => {
      const game = new Rigged({ scores: [1200, 2100], mode: 'bold' });
      game.roll('444156');
      game.keep(0, 1, 2, 3, 4);
      return game;
    };
    const after = Array.from('123456', (face) => {
      const game = before();
      game.roll(face);
      const [{ winChance }] = game.match.advice();
      return game.view.deciding === 0 ? winChance : 1 - winChance;
    });
    const roll = before()
      .match.advice()
      .find(({ action }) => action.type === 'roll');
    assertNear(roll.winChance, after.reduce((a, b) => a + b) / 6, 1e-9);
  });

  it('is the same when done in steps by two callers at once, and is then kept', () => {
    const { record, advice } = createGame({ target: 400 });
    const runs = [prepare(record, 'expert'), prepare(record, 'expert')];
    let steps = 0;
    while (!runs[steps % 2].next().done) steps++;
    assert.ok(steps > 900);
    assertNear(advice()[0].winChance, firstPlayersChance(record.options), 1e-8);
    const rematch = createGame({ target: 400, first: 1, players: [{}, {}] });
    assert.deepEqual([...prepare(rematch.record, 'expert')], []);
  });
});

describe('advice', () => {
  it('lists every legal move, best first, and the expert plays the first', () => {
    const match = createGame({ mode: 'bold', seed: 'advice' });
    const named = (actions) => actions.map((action) => JSON.stringify(action)).sort();
    while (match.status !== 'over') {
      const advice = match.advice();
      const chances = advice.map(({ winChance }) => winChance);
      assert.deepEqual(named(advice.map(({ action }) => action)), named(match.legalActions()));
      assert.deepEqual(
        chances,
        chances.toSorted((a, b) => b - a),
      );
      assert.deepEqual(match.suggest({ skill: 'expert' }), advice[0].action);
      playOn(match, 1);
    }
    assert.deepEqual(match.advice(), []);
  });

  it('is called an estimate with three players or a far target, until it is exact', () => {
    const isEstimate = (game) => game.match.advice()[0].estimate;
    const three = new Rigged({ scores: [0, 0, 0] });
    assert.equal(isEstimate(three), true);
    three.quit(1);
    assert.equal(isEstimate(three), false);
    assert.equal(isEstimate(new Rigged({ target: 5000 })), false);
    assert.equal(isEstimate(new Rigged({ target: 100_000 })), true);
    assert.equal(isEstimate(new Rigged({ target: 9000, scores: [8000, 5950] })), true);
    const [far] = new Rigged({ target: 9000, scores: [8000, 6000] }).match.advice();
    const [near] = new Rigged({ scores: [2000, 0] }).match.advice();
    assert.equal(far.estimate, false);
    assertNear(far.winChance, near.winChance, 1e-9);
  });

  it('estimates a race close to its exact odds', () => {
    for (const options of [{}, { entryEachRound: true }, { entryBy: 'turn' }]) {
      const { race, solution } = studyOf(createGame(options).options);
      const entered = !options.entryEachRound;
      const standings = [
        { toGo: 60, entered: false },
        ...[60, 45, 30].map((toGo) => ({ toGo, entered })),
      ];
      for (const mine of standings)
        for (const theirs of standings)
          assertNear(race(mine, theirs), solution.value(mine, theirs), 0.04);
    }
  });

  it('gives the chance of nothing, or of missing the entry', () => {
    const risk = (game) => coach(game.match.record).prospects[0].risk;
    const game = new Rigged();
    assertNear(risk(game), 1 - 17307 / 46656, 1e-12);
    game.roll('444236');
    assertNear(risk(game), 60 / 216, 1e-12);
  });
});

describe('the computers', () => {
  const move = (game, skill) => game.match.suggest({ skill }).type;

  it('differ where the scores matter: only the expert gambles when far behind', () => {
    const game = new Rigged({ scores: [0, 2950] });
    game.roll('666234');
    assert.deepEqual([move(game, 'normal'), move(game, 'expert')], ['bank', 'roll']);
  });

  it('never bank a losing score in the final round, and do bank a winning one', () => {
    const game = new Rigged({ scores: [950, 300], finalRound: true, target: 1000 });
    game.roll('123446');
    game.bank();
    game.roll('666234');
    for (const skill of ['easy', 'normal', 'expert']) assert.equal(move(game, skill), 'roll');
    game.roll('112');
    for (const skill of ['easy', 'normal', 'expert']) assert.equal(move(game, skill), 'bank');
    assert.deepEqual(game.match.advice()[0], {
      action: { type: 'bank' },
      winChance: 1,
      estimate: false,
    });
  });

  it('need no solution unless they are experts', () => {
    const { record } = createGame({ target: 4950 });
    assert.deepEqual([...prepare(record, 'easy')], []);
    assert.ok([...prepare(record, 'normal')].length < 1500);
  });
});

describe('the solver', () => {
  function assertAgreesWithOracle(options) {
    const match = createGame(options);
    const [{ winChance, estimate }] = match.advice();
    assert.equal(estimate, false);
    assertNear(winChance, firstPlayersChance(match.options), 1e-8, JSON.stringify(options));
  }

  it('agrees with plain value iteration under every mix of options', () => {
    const switches = ['entryEachRound', 'hotDice', 'chooseDice', 'finalRound'];
    for (let mix = 0; mix < 32; mix++) {
      const options = Object.fromEntries(switches.map((name, bit) => [name, (mix >> bit) % 2 > 0]));
      const entryBy = mix < 16 ? 'throw' : 'turn';
      assertAgreesWithOracle({ ...options, entryBy, dice: 3, entry: 150, target: 250 });
    }
  });

  it('agrees with it for six dice, Farkle scoring, no entry, and odd figures', () => {
    assertAgreesWithOracle({ mode: 'bold', scoring: 'farkle', entry: 0, target: 450 });
    assertAgreesWithOracle({ mode: 'bold', dice: 4, entry: 420, entryBy: 'turn', target: 333 });
    assertAgreesWithOracle({ dice: 1, hotDice: true, entry: 0, target: 500 });
  });
});
