import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, loadGame } from '../../../workers/greed/rules/index.ts';
import { review } from '../../../workers/greed/rules/odds/review.ts';
import { Work } from '../../../workers/greed/rules/odds/work.ts';
import { playOn } from '../../support/properties.js';
import { edited } from './positions.js';

const reviewOf = (match, log = match.log) => new Work(review(match.record, log)).value;

describe('the review of a game', () => {
  it('follows the chances from the start to the result, and finds the costliest decisions', () => {
    const match = createGame({ seed: 'review', mode: 'bold', target: 2000 });
    const opening = match.advice()[0].winChance;
    const costs = [];
    match.act({ type: 'pause' });
    match.act({ type: 'resume' });
    while (match.status !== 'over') {
      const advice = match.advice();
      const action = match.suggest({ skill: 'easy' });
      const played = advice.find((one) => JSON.stringify(one.action) === JSON.stringify(action));
      if (match.view.deciding === 0) costs.push(advice[0].winChance - played.winChance);
      match.act(action);
    }

    const { chances, mistakes, estimate } = reviewOf(loadGame(match.save()));
    assert.equal(estimate, false);
    assert.equal(chances[0][0], opening);
    assert.equal(chances[match.view.winners[0]].at(-1), 1);
    chances[0].forEach((chance, turn) => assert.ok(Math.abs(chance + chances[1][turn] - 1) < 1e-9));
    assert.equal(mistakes[0].cost, Math.max(...costs));
    assert.equal(new Set(mistakes.map(({ turn }) => turn)).size, 3);
    assert.ok(
      mistakes.every(({ player }) => player === 0),
      'computers are not judged',
    );
  });

  it('finds no fault with best play', () => {
    const match = createGame({ seed: 'flawless', players: [{}, {}] });
    while (match.status !== 'over') match.act(match.suggest({ skill: 'expert' }));
    assert.deepEqual(reviewOf(match).mistakes, []);
  });

  it('is an estimate for three, and gives no chance to one who has quit', () => {
    const match = playOn(createGame({ seed: 'three', players: [{}, {}, {}] }), 5);
    match.act({ type: 'quit', player: 2 });
    const { chances, estimate } = reviewOf(playOn(match));
    assert.equal(estimate, true);
    assert.ok(chances[2][0] > 0.2);
    assert.equal(chances[2].at(-2), 0);
  });

  it('is refused where the log does not lead to the result', () => {
    const match = playOn(createGame({ seed: 'edited' }));
    const { log } = match;
    assert.equal(reviewOf(match, log.slice(0, -1)), null);
    assert.equal(reviewOf(match, [{ type: 'bank' }, ...log]), null);
    assert.equal(reviewOf(match, [...log, { type: 'roll' }]), null);
    assert.equal(reviewOf(loadGame(edited(match, (state) => state.round++))), null);
  });
});
