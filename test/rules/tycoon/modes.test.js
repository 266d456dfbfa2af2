import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../workers/tycoon/rules/index.ts';
import { playOn } from '../../support/properties.js';
import { BROWN, owned, table } from './support/table.js';

describe('Tycoon: quick mode', () => {
  it('deals three deeds free to each player, and ends after 20 rounds', () => {
    const match = createGame({ mode: 'quick', seed: 'quick' });
    assert.ok(match.view.players.every(({ cash, deeds }) => cash === 1500 && deeds.length === 3));
    assert.deepEqual([playOn(match).view.round, match.view.ending], [20, 'rounds']);
  });

  it('deals only as far as the deeds go round', () => {
    const { players } = table({ seats: 8, dealtDeeds: 14 }).view;
    assert.deepEqual(
      players.map(({ deeds }) => deeds.length),
      Array(8).fill(3),
    );
  });
});

describe('Tycoon: simple mode', () => {
  const simple = (more) => table({ mode: 'simple', ...more });

  it('has no auctions, trades, mortgages, groups or selling', () => {
    const t = simple({ deeds: [owned(0, [6], 2), owned(2, BROWN)] });
    t.refuses('not-in-simple', 0, 'offer', { to: 1, give: { deeds: [6] } });
    t.refuses('not-in-simple', 2, 'mortgage', { square: 1 }).refuses('not-in-simple', 0, 'sell', {
      squares: [6],
    });
    t.refuses('build-where-landed', 2, 'build', { squares: [1] });
    assert.deepEqual(t.roll(2, 3).act(0, 'decline').waiting, ['throw', 1]);
    assert.equal(t.roll(1, 2).cash[1], 1496);
  });

  it('lets a player add one level to their own city on landing or buying', () => {
    const t = simple({ deeds: [owned(1, [9], 4), owned(1, [1]), owned(2, [6], 5)] })
      .roll(1, 2)
      .act(0, 'buy');
    assert.deepEqual(t.decision, { type: 'improve', player: 0, square: 3, price: 50 });
    t.refuses('build-where-landed', 0, 'build', { squares: [3, 3] }).act(0, 'build', {
      squares: [3],
    });
    t.roll(4, 5)
      .refuses('build-where-landed', 1, 'build', { squares: [1] })
      .act(1, 'build', { squares: [9] });
    assert.deepEqual([t.levels([3, 9]), t.view.bank.houses, t.view.bank.hotels], [[1, 5], 31, 10]);
    assert.deepEqual(t.roll(2, 4).waiting, ['throw', 0]);
  });

  it('refuses a purchase that leaves no cash', () => {
    simple({ players: [{ cash: 60 }] })
      .roll(1, 2)
      .refuses('must-keep-cash', 0, 'buy');
  });

  it('puts out a player whose cash reaches zero: the creditor gets it, and the bank the land', () => {
    for (const cash of [20, 7]) {
      const t = simple({ players: [{ cash }], deeds: [owned(0, [39], 3), owned(1, [3], 1)] }).roll(
        1,
        2,
      );
      assert.deepEqual(
        [t.cash, t.owners([39]), t.view.bank.houses],
        [[0, 1500 + cash, 1500], [null], 31],
      );
      assert.deepEqual([t.view.players[0].bankrupt, t.waiting], [true, ['throw', 1]]);
    }
  });
});
