import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { en } from '../../../components/breakout/messages/en.ts';
import { KEY_SPEED } from '../../../workers/breakout/contract.ts';
import {
  BUILT_IN_LEVELS,
  createGame,
  parseLevels,
  verify,
  writeLevels,
} from '../../../workers/breakout/rules/index.ts';
import { playOn } from '../../support/properties.js';
import { playLevel } from './support.js';

const SEEDS = ['a', 'b', 'c', 'd', 'e'];

describe('the ten levels', () => {
  it('differ, draw no warning, and are named as the element names them', () => {
    assert.equal(new Set(BUILT_IN_LEVELS.map(({ bricks }) => bricks.join())).size, 10);
    assert.deepEqual(parseLevels(writeLevels(BUILT_IN_LEVELS)), {
      levels: BUILT_IN_LEVELS,
      warnings: [],
    });
    BUILT_IN_LEVELS.forEach(({ name }, index) => assert.equal(name, en[`level.${index + 1}`]));
  });
});

describe('the autopilot', () => {
  for (const skill of ['easy', 'normal']) {
    it(`at ${skill} clears each level on most seeds with 15 s to spare`, () => {
      for (let startLevel = 1; startLevel <= 10; startLevel++) {
        const inGoodTime = SEEDS.filter((seed) => {
          const match = createGame({ seed, startLevel });
          return playLevel(match, () => match.suggest({ skill })).spare >= 15;
        });
        assert.ok(inGoodTime.length >= 3, `level ${startLevel}`);
      }
    });
  }

  it('wins whole games, moving the paddle no faster than a key', () => {
    for (const mode of ['classic', 'arcade', 'practice']) {
      const match = playOn(createGame({ seed: 'whole', mode }));
      assert.deepEqual([match.view.winners, match.view.levelsCleared], [[0], 10], mode);
      const steps = match.log.flatMap(({ paddle }) => (paddle === undefined ? [] : paddle * 1023));
      const fastest = steps.reduce(
        (most, step, at) => Math.max(most, Math.abs(step - (steps[at - 1] ?? 512))),
        0,
      );
      assert.equal(Math.round(fastest), KEY_SPEED);
    }
  });

  it('aims: it picks off a lone brick with its first return', () => {
    for (const row of ['r', '......r', '...........r']) {
      const match = createGame({ seed: 'lone', levels: [{ bricks: ['', '', row] }] });
      let returns = 0;
      while (match.status !== 'over') {
        returns += match.act(match.suggest()).filter(({ off }) => off === 'paddle').length;
      }
      assert.ok(returns <= 1 && match.view.outcome === 'won', row);
    }
  });

  it('reaches a hundred million from nothing on at least three levels, in games that verify', () => {
    for (const startLevel of [3, 5, 8, 10]) {
      const matches = Array.from({ length: 30 }, (_, seed) =>
        createGame({ seed: `s${seed}`, startLevel }),
      );
      const lucky = matches.find(
        (match) => playLevel(match, () => match.suggest({ skill: 'expert' })).hundredMillions > 0,
      );
      assert.ok(verify(lucky.save()).view.hundredMillions > 0, `level ${startLevel}`);
    }
  });
});
