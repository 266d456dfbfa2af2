import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as rules from '../../../workers/tycoon/rules/index.ts';
import { assertRefused, describeGameProperties, playOn } from '../../support/properties.js';
import { soak } from './support/invariants.js';
import { landingShares, largestGap } from './support/landings.js';

const fixture = (name) => readFileSync(`test/fixtures/tycoon/${name}`, 'utf8');

describeGameProperties('Tycoon', {
  rules,
  options: fc.record({
    mode: fc.constantFrom('classic', 'quick', 'simple'),
    players: fc.array(fc.record({ bot: fc.constantFrom('easy', 'normal', 'expert') }), {
      minLength: 2,
      maxLength: 8,
    }),
    maxRounds: fc.integer({ min: 5, max: 30 }),
    shuffleBoard: fc.boolean(),
  }),
  longest: 10_000,
  midGame: 200,
  runs: 6,
  editScore: ({ players }) => (players.find(({ bankrupt }) => !bankrupt).cash += 1),
});

describe('Tycoon, in whole games', () => {
  it('holds the invariants after every action of random and computer play, for 2 to 8 seats', () => {
    const seen = new Set();
    for (let game = 0; game < 14; game++) {
      for (const type of Object.keys(soak(game, { rounds: 25, reloadEvery: 150 }))) seen.add(type);
    }
    for (const type of ['traded', 'countered', 'built', 'sold', 'bankrupt', 'shortage']) {
      assert.ok(seen.has(type), `no game came to ${type}`);
    }
  });

  it('lands on each square as often as the exact tables say', () => {
    const { leaveAtOnce, stayInJail } = JSON.parse(fixture('landing.json'));
    assert.ok(largestGap(landingShares(150_000, true), leaveAtOnce.percent) < 0.2);
    assert.ok(largestGap(landingShares(150_000, false), stayInJail.percent) < 0.35);
  });
});

describe('Tycoon: saves', () => {
  it('opens a save of format version 1 in mid-auction, and plays on', () => {
    const match = rules.loadGame(fixture('save-v1.json'));
    assert.equal(match.view.decision.type, 'auction');
    assert.equal(playOn(match).view.status, 'over');
  });

  it('refuses a save that is well formed but impossible', () => {
    for (const damage of [
      (state) => state.bank.houses--,
      (state) => state.bank.hotels--,
      (state) => (state.holdings[0].owner = 0),
      (state) => (state.holdings[1].owner = 7),
      (state) => (state.turn = 6),
      (state) => state.decks.chance.pop(),
      (state) => (state.homes = [0]),
      (state) => (state.agenda[0].bidders = []),
      (state) =>
        Object.assign(state.agenda[0], { leader: state.agenda[0].bidders.at(-1), bid: 1e9 }),
      (state) => (state.ending = 'rounds'),
    ]) {
      const save = JSON.parse(fixture('save-v1.json'));
      damage(save.state);
      assertRefused(() => rules.loadGame(JSON.stringify(save)), 'save-damaged');
    }
  });
});
