import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  BROWN,
  DARK_BLUE,
  GREEN,
  LIGHT_BLUE,
  MAGENTA,
  mortgaged,
  ORANGE,
  owned,
  RED,
  table,
  YELLOW,
} from './support/table.js';

const times = (count, squares) => Array(count).fill(squares).flat();

/** Buildings for a seat with no cash that leave the bank this many houses, from 0 to 20. */
function leaving(stock, owner = 2) {
  const squares = [...RED, ...YELLOW, ...GREEN];
  const levels = squares.map(
    (_, place) => Math.floor((32 - stock) / 9) + Number(place < (32 - stock) % 9),
  );
  return owned(owner, squares, levels);
}
const POOR_THIRD = [{}, {}, { cash: 0 }];

describe('Tycoon: building', () => {
  it('rule 9: building needs a whole group, none of it mortgaged', () => {
    const t = table({ deeds: [owned(0, [1, 6, 8]), mortgaged(0, [9])] });
    t.refuses('group-incomplete', 0, 'build', { squares: [1] });
    t.refuses('group-mortgaged', 0, 'build', { squares: [6] });
    t.act(0, 'redeem', { square: 9 }).act(0, 'build', { squares: [6] });
    assert.deepEqual([t.levels(LIGHT_BLUE), t.cash[0]], [[1, 0, 0], 1500 - 66 - 50]);
  });

  it("rule 9: anyone builds before any player's throw, except an extra throw", () => {
    const t = table({ players: [{ position: 8 }], deeds: [owned(2, BROWN)] });
    t.act(2, 'build', { squares: [1] }).roll(1, 1);
    t.refuses('not-before-throw', 2, 'build', { squares: [3] }).roll(1, 2);
    t.refuses('not-before-throw', 2, 'build', { squares: [3] }).act(0, 'buy');
    assert.deepEqual(t.act(2, 'build', { squares: [3] }).levels(BROWN), [1, 1]);
  });

  it('rule 9: no houses on a railway', () => {
    table({ deeds: [owned(0, [5, 15, 25, 35])] }).refuses('not-a-city', 0, 'build', {
      squares: [5],
    });
  });

  it('rule 10: building is even, and a hotel needs four houses on every city', () => {
    table({ deeds: [owned(0, ORANGE, [1, 0, 1])] }).refuses('build-uneven', 0, 'build', {
      squares: [16],
    });
    table({ deeds: [owned(0, ORANGE, [4, 4, 3])] }).refuses('build-uneven', 0, 'build', {
      squares: [16],
    });
  });

  it('rule 10: 5/4/4 goes to 5/5/4 for the price of one hotel, and returns four houses', () => {
    const t = table({ deeds: [owned(0, ORANGE, [5, 4, 4])] }).act(0, 'build', { squares: [18] });
    assert.deepEqual([t.levels(ORANGE), t.cash[0]], [[5, 5, 4], 1400]);
    assert.deepEqual(t.view.bank, { houses: 28, hotels: 10, balance: 100 });
  });

  it('rule 10: a hotel that stands is not paid for again', () => {
    table({ deeds: [owned(0, BROWN, 5)] }).refuses('above-hotel', 0, 'build', { squares: [1] });
  });

  it('rule 11: one order may go up to hotels, in whatever order it is written', () => {
    const t = table({ deeds: [owned(0, BROWN)] });
    t.refuses('build-uneven', 0, 'build', { squares: [1, 1, 1, 3] });
    t.act(0, 'build', { squares: [...times(5, [1]), ...times(5, [3])] });
    assert.deepEqual(
      t.told('built').map(({ level }) => level),
      [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
    );
    assert.deepEqual([t.cash[0], t.view.bank.houses], [1000, 32]);
  });

  it("rule 11: every step must come from the bank's stock", () => {
    const order = { squares: times(5, BROWN) };
    const withStock = (stock) =>
      table({ players: POOR_THIRD, deeds: [owned(0, BROWN), leaving(stock)] });
    withStock(7).refuses('no-houses', 0, 'build', order);
    assert.deepEqual(withStock(8).act(0, 'build', order).levels(BROWN), [5, 5]);
    const hotels = owned(2, [...RED, ...YELLOW, ...GREEN, ...ORANGE], 5);
    table({ deeds: [owned(0, BROWN, 4), hotels] }).refuses('no-hotels', 0, 'build', {
      squares: [1],
    });
    table({ players: [{ cash: 99 }], deeds: [owned(0, BROWN)] }).refuses(
      'not-enough-cash',
      0,
      'build',
      { squares: BROWN },
    );
  });

  it('rule 11: hotels in one group free houses for others in the same order', () => {
    const deeds = [owned(0, BROWN, 4), owned(0, [...LIGHT_BLUE, ...MAGENTA]), leaving(8)];
    const t = table({ players: POOR_THIRD, deeds });
    t.act(0, 'build', { squares: [...LIGHT_BLUE, ...MAGENTA, ...BROWN] });
    assert.deepEqual([t.levels([1, 6, 11]), t.view.bank.houses], [[5, 1, 1], 2]);
  });
});

describe('Tycoon: a shortage of buildings', () => {
  const short = (stock, players = POOR_THIRD) =>
    table({ players, deeds: [owned(0, BROWN), owned(1, ORANGE), leaving(stock)] });

  it('rule 12: nobody is asked unless the order and what they could afford exceed the stock', () => {
    const order = (cash) =>
      short(4, [{}, { cash }, { cash: 0 }]).act(0, 'build', { squares: BROWN });
    assert.deepEqual(
      [order(299).waiting, order(299).levels(BROWN)],
      [
        ['throw', 0],
        [1, 1],
      ],
    );
    assert.deepEqual(order(300).decision, {
      type: 'shortage',
      player: 1,
      building: 'house',
      stock: 4,
      wanted: 2,
      most: [19, 18, 16],
    });
  });

  it('rule 12: if the wants fit the stock, everyone builds at the usual price', () => {
    const t = short(4)
      .act(0, 'build', { squares: BROWN })
      .act(1, 'want', { squares: [16, 18] });
    assert.deepEqual(
      [t.levels([1, 3, 16, 18]), t.cash],
      [
        [1, 1, 1, 1],
        [1400, 1300, 0],
      ],
    );
    const alone = short(2).act(0, 'build', { squares: BROWN }).act(1, 'want', { squares: [] });
    assert.deepEqual(
      [alone.levels(BROWN), alone.waiting],
      [
        [1, 1],
        ['throw', 0],
      ],
    );
  });

  it('rule 12: whoever declares a want must open, at their house cost or more', () => {
    const t = short(2)
      .act(0, 'build', { squares: BROWN })
      .act(1, 'want', { squares: [16] });
    assert.deepEqual([t.decision.lot, t.decision.bidders], [{ building: 'house' }, [1, 2, 0]]);
    t.refuses('must-open', 1, 'pass').refuses('bid-too-low', 1, 'bid', { amount: 99 });
    t.act(1, 'bid', { amount: 100 });
    assert.deepEqual([t.decision.minimum, t.act(2, 'pass').decision.minimum], [150, 101]);
  });

  it('rule 12: the bid replaces the price, the house is placed at once, and the test is repeated', () => {
    const t = short(2)
      .act(0, 'build', { squares: BROWN })
      .act(1, 'want', { squares: [16, 18] });
    t.act(1, 'bid', { amount: 100 }).act(2, 'pass').act(0, 'bid', { amount: 120 }).act(1, 'pass');
    assert.deepEqual(t.decision, { type: 'place', player: 0, building: 'house', squares: [3, 1] });
    assert.equal(t.match.legalActions().length, 2);
    t.refuses('cannot-place', 0, 'place', { square: 16 }).act(0, 'place', { square: 3 });
    assert.deepEqual([t.levels(BROWN), t.cash[0], t.waiting], [[0, 1], 1380, ['auction', 1]]);
    t.act(1, 'bid', { amount: 100 }).act(2, 'pass').act(0, 'bid', { amount: 101 }).act(1, 'pass');
    assert.deepEqual(
      [t.levels(BROWN), t.cash, t.waiting],
      [
        [1, 1],
        [1279, 1500, 0],
        ['throw', 0],
      ],
    );
  });

  it('rule 12: once only one player still wants houses, the rest go at the usual price', () => {
    const t = short(2)
      .act(0, 'build', { squares: BROWN })
      .act(1, 'want', { squares: [16] });
    t.act(1, 'bid', { amount: 130 }).act(2, 'pass').act(0, 'pass').act(1, 'place', { square: 19 });
    assert.deepEqual(
      [t.levels([1, 3, 19]), t.cash],
      [
        [1, 0, 1],
        [1450, 1370, 0],
      ],
    );
  });

  it('rule 12: hotels are auctioned in the same way', () => {
    const hotels = owned(2, [...RED, ...YELLOW, ...GREEN, ...DARK_BLUE], 5);
    const t = table({
      deeds: [owned(0, BROWN, 4), owned(1, ORANGE, 4), owned(1, MAGENTA), hotels],
    });
    t.act(0, 'build', { squares: [1] }).refuses('wrong-building', 1, 'want', { squares: [11] });
    t.refuses('auction-running', 1, 'sell', { squares: [16] }).act(1, 'want', { squares: [19] });
    t.act(1, 'bid', { amount: 100 }).act(0, 'pass').act(1, 'place', { square: 19 });
    assert.deepEqual([t.levels([1, 19]), t.view.bank.hotels, t.cash[0]], [[4, 5], 0, 1500]);
  });

  it('rule 12: the sale goes on when a claimant resigns', () => {
    const t = short(2)
      .act(0, 'build', { squares: BROWN })
      .act(1, 'want', { squares: [16] });
    t.act(1, 'bid', { amount: 100 }).act(1, 'resign').act(2, 'pass');
    t.act(0, 'bid', { amount: 50 }).act(0, 'place', { square: 1 });
    assert.deepEqual([t.levels(BROWN), t.decision.lot], [[1, 1], { square: 16 }]);
  });
});

describe('Tycoon: raising cash', () => {
  it('rule 13: buildings sell back at half price, evenly, a hotel counting as five houses', () => {
    const t = table({ deeds: [owned(0, ORANGE, [5, 4, 4])] });
    t.refuses('sell-uneven', 0, 'sell', { squares: [18] });
    t.refuses('nothing-to-sell', 0, 'sell', { squares: times(5, ORANGE) });
    t.refuses('not-owner', 1, 'sell', { squares: [16] }).refuses('empty-order', 0, 'sell', {
      squares: [],
    });
    assert.equal(t.act(0, 'sell', { squares: [16, ...times(4, ORANGE)] }).cash[0], 1500 + 13 * 50);
    assert.deepEqual([t.view.bank.houses, t.view.bank.hotels], [32, 12]);
  });

  it("rule 13: with no houses in the bank, all the group's hotels go together", () => {
    const t = table({ deeds: [owned(0, ORANGE, 5), leaving(0)] });
    t.refuses('no-houses', 0, 'sell', { squares: [16] });
    const { smallestSale } = t.view.squares[16];
    assert.deepEqual(smallestSale.toSorted(), times(5, ORANGE).sort());
    assert.deepEqual(t.act(0, 'sell', { squares: smallestSale }).levels(ORANGE), [0, 0, 0]);
  });

  it('rule 13: with a few houses in the bank, the sale may leave just those', () => {
    const t = table({ deeds: [owned(0, ORANGE, 5), leaving(3)] });
    t.act(0, 'sell', { squares: t.view.squares[16].smallestSale });
    assert.deepEqual([t.levels(ORANGE).sort(), t.view.bank.houses], [[1, 1, 1], 0]);
  });

  it('rule 14: a deed whose group has no buildings is mortgaged for half its price', () => {
    const t = table({ deeds: [owned(1, BROWN, [1, 0]), owned(1, [39])] });
    t.refuses('group-has-buildings', 1, 'mortgage', { square: 3 });
    assert.equal(t.act(1, 'mortgage', { square: 39 }).cash[1], 1700);
    t.refuses('already-mortgaged', 1, 'mortgage', { square: 39 });
  });

  it('rule 15: redeeming costs the mortgage and 10% of it, not of the price', () => {
    const costs = { 39: 220, 37: 193, 6: 55, 16: 99, 5: 110, 21: 121, 12: 83 };
    for (const [key, cost] of Object.entries(costs)) {
      const square = Number(key);
      const t = table({ deeds: [mortgaged(0, [square])] }).act(0, 'redeem', { square });
      assert.equal(t.cash[0], 1500 - cost);
      t.refuses('not-mortgaged', 0, 'redeem', { square });
    }
  });

  it('rule 15: redeeming is done at the same moments as building', () => {
    const t = table({ players: [{ position: 8 }], deeds: [mortgaged(1, [1, 3])] });
    t.act(1, 'redeem', { square: 1 })
      .roll(1, 1)
      .refuses('not-before-throw', 1, 'redeem', { square: 3 });
  });
});
