import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertRefused } from '../../support/properties.js';
import { BROWN, DARK_BLUE, LIGHT_BLUE, mortgaged, owned, table } from './support/table.js';

describe('Tycoon: moving', () => {
  it('rule 3: doubles earn another throw, and a third goes straight to jail', () => {
    const t = table({ players: [{ position: 8 }], deeds: [owned(0, [14])] });
    assert.deepEqual(t.roll(1, 1).decision, { type: 'throw', player: 0, again: true });
    assert.deepEqual(t.roll(2, 2).waiting, ['throw', 0]);
    assert.deepEqual(t.roll(3, 3).told('moved'), []);
    assert.deepEqual([t.view.players[0].jailed, t.view.players[0].position], [true, 10]);
    assert.deepEqual(t.decision, { type: 'throw', player: 1, again: false });
  });

  it('rule 3: doubles earn nothing after going to jail or bankrupt', () => {
    assert.deepEqual(table({ players: [{ position: 28 }] }).roll(1, 1).waiting, ['throw', 1]);
    const t = table({ players: [{ position: 36, cash: 0 }] }).roll(1, 1);
    assert.deepEqual(t.act(0, 'declareBankruptcy').waiting, ['throw', 1]);
  });

  it('rule 4: reaching or passing Go pays 200', () => {
    const t = table({ players: [{ position: 37 }, { position: 39 }] });
    assert.deepEqual(t.roll(1, 2).roll(5, 6).cash, [1700, 1700, 1500]);
    assert.equal(t.stack('chance-01').roll(3, 4).cash[2], 1700);
  });

  it('rule 4: moving backwards or going to jail pays nothing', () => {
    const t = table({ players: [{ position: 33 }, { position: 33 }] });
    t.stack('chance-10').roll(1, 2).stack('chance-09').stack('chest-11').roll(1, 2);
    assert.deepEqual(t.cash, [1500, 1510, 1500]);
    assert.deepEqual(
      t.told('moved').map(({ steps }) => steps),
      [3, -3],
    );
  });

  it('rule 5: an unowned deed may be bought at its price, with cash raised first', () => {
    const t = table({ players: [{ cash: 10 }], deeds: [owned(0, [6])] }).roll(1, 2);
    assert.deepEqual(t.decision, { type: 'buy', player: 0, square: 3, price: 60 });
    t.refuses('not-enough-cash', 0, 'buy').act(0, 'mortgage', { square: 6 }).act(0, 'buy');
    assert.deepEqual([t.owners([3]), t.cash[0], t.waiting], [[0], 0, ['throw', 1]]);
  });

  it('rule 5: a declined deed is auctioned in seat order, with no floor, and a pass is final', () => {
    const t = table().roll(1, 2).act(0, 'decline');
    t.refuses('not-your-decision', 2, 'bid', { amount: 5 }).act(1, 'bid', { amount: 1 });
    t.refuses('bid-too-low', 2, 'bid', { amount: 1 }).act(2, 'pass');
    t.refuses('not-enough-cash', 0, 'bid', { amount: 1501 }).act(0, 'bid', { amount: 2 });
    t.act(1, 'bid', { amount: 3 });
    assert.deepEqual(t.waiting, ['auction', 0]);
    t.act(0, 'bid', { amount: 7 }).act(1, 'pass');
    assert.deepEqual([t.owners([3]), t.cash], [[0], [1493, 1500, 1500]]);
  });

  it('rule 5: with no bid the bank keeps the deed', () => {
    const t = table().roll(1, 2).act(0, 'decline').act(1, 'pass').act(2, 'pass').act(0, 'pass');
    assert.deepEqual([t.owners([3]), t.waiting], [[null], ['throw', 1]]);
  });

  it('rule 5: a bidder may raise cash in their go, and one who has nothing is passed over', () => {
    const t = table({
      players: [{}, { cash: 0 }, { cash: 0 }],
      deeds: [owned(1, [39]), owned(0, [5])],
    });
    t.roll(1, 2).act(0, 'decline').refuses('auction-running', 0, 'mortgage', { square: 5 });
    t.act(1, 'mortgage', { square: 39 }).act(1, 'bid', { amount: 200 });
    assert.deepEqual(
      [t.told('passed'), t.waiting],
      [[{ type: 'passed', player: 2 }], ['auction', 0]],
    );
  });

  it('"bid up to" bids in small steps as far as its limit, and then passes', () => {
    const t = table().roll(1, 2).act(0, 'decline').act(1, 'bidUpTo', { limit: 55 });
    assert.equal(t.decision.bid, 10);
    t.act(2, 'bidUpTo', { limit: 100 }).act(0, 'pass');
    assert.deepEqual([t.owners([3]), t.cash], [[2], [1500, 1500, 1440]]);
  });

  it('rule 6: rent goes by level, by a whole group, by transports owned and by the dice', () => {
    const rent = (square, ...deeds) =>
      1500 - table({ players: [{ position: square - 3 }], deeds }).roll(1, 2).cash[0];
    assert.equal(rent(9, owned(1, [8, 9])), 8);
    assert.equal(rent(9, owned(1, LIGHT_BLUE)), 16);
    assert.equal(rent(9, owned(1, [8, 9]), mortgaged(1, [6])), 16);
    assert.equal(rent(9, owned(1, LIGHT_BLUE, [1, 1, 0])), 16);
    assert.deepEqual(
      [1, 2, 3, 4, 5].map((level) => rent(9, owned(1, LIGHT_BLUE, level))),
      [40, 100, 300, 450, 600],
    );
    assert.deepEqual(
      [1, 2, 3, 4].map((count) => rent(5, owned(1, [5, 15, 25, 35].slice(0, count)))),
      [25, 50, 100, 200],
    );
    assert.deepEqual([rent(12, owned(1, [12])), rent(12, owned(1, [12, 28]))], [12, 30]);
    assert.deepEqual([rent(9, mortgaged(1, [9])), rent(9, owned(0, [9]))], [0, 0]);
  });

  it('rule 6: a card doubles the nearest transport, and throws afresh for the nearest utility', () => {
    const t = table({
      players: [{ position: 33 }, { position: 19 }],
      deeds: [owned(2, [5, 15, 28])],
    });
    assert.equal(t.stack('chance-06').roll(1, 2).cash[0], 1500 + 200 - 100);
    assert.equal(t.stack('chance-08').roll(1, 2, [6, 6]).cash[1], 1500 - 120);
    assert.deepEqual(t.waiting, ['throw', 2]);
  });

  it('rule 7: income tax is 200 or a tenth of total assets, chosen unseen', () => {
    const deeds = [owned(0, DARK_BLUE, [1, 2]), mortgaged(0, [12])];
    const landed = () => table({ players: [{ cash: 1001 }], deeds }).roll(1, 3);
    assert.deepEqual(landed().decision, {
      type: 'tax',
      player: 0,
      square: 4,
      flat: 200,
      percent: 10,
    });
    assert.equal(landed().view.players[0].assets, null);
    assert.equal(landed().act(0, 'payTax', { method: 'flat' }).cash[0], 801);
    // 1001 + 750 + 600 + 75 = 2426
    assert.equal(landed().act(0, 'payTax', { method: 'percent' }).cash[0], 1001 - 243);
    assert.equal(table({ players: [{ position: 35 }] }).roll(1, 2).cash[0], 1400);
  });

  it('rule 8: resting on a public square is free, and it cannot be bought', () => {
    const t = table({ players: [{ position: 16 }, { position: 7 }] }).roll(2, 2);
    t.refuses('not-a-deed', 0, 'buy');
    assert.deepEqual(t.cash, [1500, 1500, 1500]);
    assertRefused(() => table({ deeds: [owned(0, [20])] }), 'bad-position');
  });

  it('rule 8: a drawn card goes underneath, and a bail card stays out while it is held', () => {
    const t = table({ players: [{ position: 14 }, { position: 14 }] });
    const deck = () => t.match.record.state.decks.chest;
    const [top, ...rest] = (t.stack('chest-04'), deck());
    t.roll(1, 2);
    assert.deepEqual(deck(), [...rest, top]);
    t.stack('chest-03').roll(1, 2);
    assert.deepEqual([deck().length, t.view.players[1].bailCards], [15, 1]);
  });

  it('rule 8: cards charge for repairs, and between players', () => {
    const draw = (id) =>
      table({ players: [{ position: 4 }], deeds: [owned(0, BROWN, [4, 5])] })
        .stack(id)
        .roll(1, 2).cash;
    assert.deepEqual(draw('chance-16'), [1300, 1500, 1500]);
    assert.deepEqual(draw('chance-15'), [1400, 1550, 1550]);
    assert.deepEqual(draw('chance-14'), [1485, 1500, 1500]);
  });
});
