import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BROWN, DARK_BLUE, mortgaged, ORANGE, owned, table } from './support/table.js';

/** Ann lands on Bo's hotel, and owes 2000. */
function ruined({ ann, bo, deeds = [], ...more } = {}) {
  const players = [{ position: 36, cash: 100, ...ann }, { ...bo }];
  return table({ players, deeds: [owned(1, DARK_BLUE, 5), ...deeds], ...more }).roll(1, 2);
}

describe('Tycoon: debt and the end', () => {
  it('rule 23: zero is solvent', () => {
    const t = ruined({ ann: { cash: 2000 } });
    assert.deepEqual(
      [t.cash, t.waiting],
      [
        [0, 3500, 1500],
        ['throw', 1],
      ],
    );
  });

  it('rule 23: nobody goes bankrupt with houses unsold, and the plan raises the sum', () => {
    const t = ruined({ ann: { cash: 1200 }, deeds: [owned(0, ORANGE, 4), owned(0, [5])] });
    assert.deepEqual([t.decision.shortfall, t.cash[0]], [800, 1200]);
    t.refuses('can-still-pay', 0, 'declareBankruptcy').refuses('not-enough-cash', 0, 'payDebt');
    assert.deepEqual(t.decision.plan[0], { type: 'mortgage', player: 0, square: 5 });
    for (const move of t.decision.plan) t.act(0, move.type, move);
    assert.deepEqual([t.decision.shortfall, t.decision.plan], [0, []]);
    assert.equal(t.act(0, 'payDebt').cash[1], 3500);
  });

  it('rule 23: declaring bankruptcy is an action, so a trade can come first', () => {
    const t = ruined({ ann: { cash: 600 }, deeds: [owned(0, [5])] });
    assert.deepEqual([t.decision.plan, t.view.players[0].bankrupt], [null, false]);
    t.offer(0, 2, { deeds: [5] }, { cash: 1400 })
      .answer('accept')
      .act(0, 'payDebt');
    assert.deepEqual(t.cash, [0, 3500, 100]);
  });

  it('rule 23: several debts are settled in seat order from the mover', () => {
    const players = [{ cash: 0 }, { position: 14 }, { cash: 0 }, {}];
    const t = table({ seats: 4, players, turn: 1, deeds: [owned(0, [1])] });
    assert.deepEqual(t.stack('chest-15').roll(1, 2).waiting, ['debt', 2]);
    assert.deepEqual([t.act(2, 'declareBankruptcy').waiting, t.cash[3]], [['debt', 0], 1490]);
    t.act(0, 'mortgage', { square: 1 }).act(0, 'payDebt');
    assert.deepEqual(
      [t.cash, t.waiting],
      [
        [20, 1520, 0, 1490],
        ['throw', 3],
      ],
    );
  });

  it('rule 24: buildings are sold, and the creditor takes cash, deeds and bail cards', () => {
    const t = ruined({ ann: { bailCards: 2 }, deeds: [owned(0, BROWN, 2), mortgaged(0, [5])] });
    t.act(0, 'declareBankruptcy');
    assert.deepEqual(
      [t.cash, t.owners([1, 3, 5])],
      [
        [0, 1700, 1500],
        [1, 1, 1],
      ],
    );
    assert.deepEqual([t.levels(BROWN), t.view.players[1].bailCards], [[0, 0], 2]);
    assert.equal(t.act(1, 'keepMortgaged').cash[1], 1690);
  });

  it('rule 24: the fee can put the creditor in debt, unless the game is already won', () => {
    const broke = { ann: { cash: 0 }, bo: { cash: 0 }, deeds: [mortgaged(0, [5])] };
    assert.deepEqual(ruined(broke).act(0, 'declareBankruptcy').act(1, 'keepMortgaged').waiting, [
      'debt',
      1,
    ]);
    const { status, winners } = ruined({ ...broke, seats: 2 }).act(0, 'declareBankruptcy').view;
    assert.deepEqual([status, winners], ['over', [1]]);
  });

  it('rule 25: the bank auctions every deed, free of mortgage, and bail cards go back', () => {
    const players = [{ position: 35, cash: 5, bailCards: 1 }];
    const t = table({ players, deeds: [mortgaged(0, [5, 39])] })
      .roll(1, 2)
      .act(0, 'declareBankruptcy');
    assert.equal(t.match.record.state.decks.chance.length, 16);
    t.act(1, 'bid', { amount: 1 }).act(2, 'pass').act(1, 'pass').act(2, 'pass');
    assert.deepEqual(
      [t.owners([5, 39]), t.cash],
      [
        [1, null],
        [0, 1499, 1500],
      ],
    );
    assert.ok(t.view.squares.every((square) => !square.mortgaged));
  });

  it('rule 26: bankrupt to several players, the bank pays each in full and auctions the deeds', () => {
    const t = table({ players: [{ position: 4, cash: 30 }], deeds: [owned(0, [1])] });
    t.stack('chance-15').roll(1, 2).act(0, 'declareBankruptcy');
    assert.deepEqual([t.cash, t.decision.lot], [[0, 1550, 1550], { square: 1 }]);
  });

  it('rule 27: a bankrupt player goes out once, and takes no part in turns or cards', () => {
    const t = ruined({ bo: { position: 4 } }).act(0, 'declareBankruptcy');
    t.refuses('player-out', 0, 'declareBankruptcy').refuses('player-out', 0, 'resign');
    t.refuses('player-out', 1, 'offer', { to: 0, give: { bailCards: 1 } });
    assert.deepEqual(t.stack('chance-15').roll(1, 2).cash, [0, 1550, 1550]);
    assert.deepEqual([t.roll(4, 6).waiting, t.view.round], [['throw', 1], 2]);
  });

  it('rule 27: a player resigns to their creditor, or else to the bank', () => {
    const deeds = [owned(0, [5])];
    assert.deepEqual(ruined({ deeds }).act(0, 'resign').owners([5]), [1]);
    const t = table({ deeds, turn: 2 })
      .offer(0, 1, { deeds: [5] }, {})
      .act(0, 'resign');
    assert.deepEqual([t.told('lapsed').length, t.decision.lot], [1, { square: 5 }]);
    assert.deepEqual(t.act(1, 'pass').act(2, 'pass').waiting, ['throw', 2]);
  });

  it('rule 27: nothing is owed to a player who has resigned', () => {
    const t = ruined().act(1, 'resign');
    while (t.decision.type === 'auction') t.act(t.view.deciding, 'pass');
    assert.deepEqual([t.cash[0], t.waiting], [100, ['throw', 2]]);
    const shared = table({ players: [{ position: 4, cash: 60 }] })
      .stack('chance-15')
      .roll(1, 2);
    assert.deepEqual(shared.act(1, 'resign').act(0, 'payDebt').cash, [10, 0, 1550]);
  });

  it('rule 28: the last player left wins, and the rest rank by how long they lasted', () => {
    const { winners, ending, standings, decision } = table().act(2, 'resign').act(0, 'resign').view;
    assert.deepEqual([winners, ending, decision], [[1], 'last-player', null]);
    assert.deepEqual(
      standings.map(({ player, rank }) => [player, rank]),
      [
        [1, 1],
        [0, 2],
        [2, 3],
      ],
    );
  });

  it('rule 28: at the limit the highest assets win; ties go to cash, and then are shared', () => {
    const winners = (cash, deeds) =>
      table({ maxRounds: 1, players: cash.map((sum) => ({ cash: sum })), deeds })
        .roll(4, 6)
        .roll(4, 6)
        .roll(4, 6).view.winners;
    assert.deepEqual(winners([500, 101, 0], [owned(1, [39])]), [1]);
    assert.deepEqual(winners([500, 100, 0], [owned(1, [39])]), [0]);
    assert.deepEqual(winners([500, 100, 500]), [0, 2]);
  });

  it('rule 28: when the minutes run out, the round is finished', () => {
    const t = table({ minutes: 1 }).roll(4, 6).act(undefined, 'tick', { ms: 59_999 });
    assert.deepEqual([t.view.timeLeft, t.events], [1, []]);
    assert.deepEqual(t.act(undefined, 'tick', { ms: 500 }).events, [{ type: 'time-up' }]);
    assert.equal(t.roll(4, 6).view.status, 'playing');
    assert.deepEqual([t.roll(4, 6).view.ending, t.view.round], ['time', 1]);
    table().refuses('no-clock', undefined, 'tick', { ms: 1 });
  });
});
