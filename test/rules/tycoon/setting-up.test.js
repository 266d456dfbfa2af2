import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame } from '../../../workers/tycoon/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { BROWN, owned, table } from './support/table.js';

const printed = JSON.parse(readFileSync('test/fixtures/tycoon/printed-board.json', 'utf8'));

describe('Tycoon: setting up', () => {
  it('rule 1: one person and three computers start on Go with 1500 and distinct names', () => {
    const { players, order, round, deciding } = createGame().view;
    assert.deepEqual(
      players.map(({ cash, position, bot }) => [cash, position, bot]),
      [null, 'normal', 'normal', 'normal'].map((bot) => [1500, 0, bot]),
    );
    assert.equal(new Set(players.map(({ name }) => name)).size, 4);
    assert.deepEqual([order, round, deciding], [[0, 1, 2, 3], 1, 0]);
    assertRefused(() => createGame({ players: [{ name: 'A' }, { name: 'a' }] }), 'duplicate-name');
  });

  it('rule 1: scale multiplies every amount', () => {
    const t = table({ scale: 10, players: [{ position: 38 }], deeds: [owned(1, [1, 12])] });
    assert.deepEqual(t.roll(1, 2).cash, [15000 + 2000 - 20, 15020, 15000]);
    assert.equal(t.stack('chance-08').roll(3, 4).cash[1], 15020);
    assert.equal(t.stack('chance-08').roll(3, 4, [1, 2]).cash[2], 15000 - 300);
    assert.equal(t.stack('chance-12').roll(2, 4).cash[0], 16980 + 500);
    assert.deepEqual([t.view.squares[39].price, t.view.jailFine], [4000, 500]);
  });

  it('rule 1: drawOrder draws the order of play by lot', () => {
    const firsts = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
      const t = table({ seed, seats: 4, drawOrder: true, players: Array(4).fill({ position: 7 }) });
      const { order } = t.view;
      const turns = order.map(() => [t.view.turn, t.roll(1, 2)][0]);
      assert.deepEqual([turns, t.view.round], [order, 2]);
      return order[0];
    });
    assert.ok(new Set(firsts).size > 1);
  });

  it('rule 2: the bank has 32 houses, 12 hotels and unlimited money', () => {
    assert.deepEqual(table().view.bank, { houses: 32, hotels: 12, balance: 0 });
    const t = table({ players: [{ position: 37 }], deeds: [owned(0, BROWN, [4, 5])] });
    assert.deepEqual(t.roll(1, 2).view.bank, { houses: 28, hotels: 11, balance: -200 });
  });

  it('has the printed board', () => {
    createGame().view.squares.forEach((square, index) => {
      const want = printed.squares[index];
      const rents = want.rents ?? want.rentByCountOwned ?? want.diceMultiplierByCountOwned ?? [];
      assert.deepEqual(
        [square.kind, square.name, square.group, square.price, square.houseCost, square.rents],
        [
          want.kind,
          want.name,
          want.group ?? null,
          want.price ?? want.amount ?? 0,
          want.houseCost ?? 0,
          rents,
        ],
      );
      assert.deepEqual(
        [square.mortgageValue, square.redeemCost],
        [want.mortgage ?? 0, want.redeemCost ?? 0],
      );
    });
  });

  it('has the printed cards', () => {
    for (const { id, effect } of [...printed.chance, ...printed.chest]) {
      const t = table({ players: [{ position: id.startsWith('chance') ? 4 : 14 }] });
      const { rentMultiplier, diceMultiplier, ...rest } = effect;
      const multiplier = rentMultiplier ?? diceMultiplier;
      const want = multiplier ? { type: effect.type, kind: effect.kind, multiplier } : rest;
      const [{ card }] = t.stack(id).roll(1, 2).told('card-drawn');
      assert.deepEqual([card.id, card.effect], [id, want]);
    }
  });
});
