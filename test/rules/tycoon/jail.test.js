import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BROWN, owned, table } from './support/table.js';

describe('Tycoon: jail', () => {
  const prisoner = (more, deeds) => table({ players: [{ jailed: true, ...more }], deeds });

  it('rule 19: a prisoner collects rent, builds and trades', () => {
    const t = prisoner({}, [owned(0, [...BROWN, 5])]).act(0, 'build', { squares: [3] });
    t.offer(0, 1, { deeds: [5] }, { cash: 100 })
      .answer('accept')
      .roll(1, 2)
      .roll(1, 2);
    assert.deepEqual([t.view.players[0].jailed, t.cash[0]], [true, 1500 - 50 + 100 + 20]);
  });

  it('rule 20: a prisoner may pay 50 or use a bail card, and then has an ordinary turn', () => {
    const paid = prisoner().refuses('no-bail-card', 0, 'useBailCard').act(0, 'payFine');
    paid.refuses('not-in-jail', 0, 'payFine').roll(5, 5);
    assert.deepEqual([paid.cash[0], paid.decision.again], [1450, true]);
    const bailed = prisoner({ bailCards: 1, cash: 49 }).refuses('not-enough-cash', 0, 'payFine');
    const [player] = bailed.act(0, 'useBailCard').view.players;
    assert.deepEqual([player.jailed, player.bailCards, player.cash], [false, 0, 49]);
    assert.equal(bailed.match.record.state.decks.chance.at(-1), 10);
  });

  it('rule 21: only doubles release, with no extra throw', () => {
    const stayed = prisoner().roll(4, 6).view.players[0];
    assert.deepEqual([stayed.jailed, stayed.position, stayed.jailThrows], [true, 10, 1]);
    const t = prisoner().roll(5, 5);
    assert.deepEqual([t.view.players[0].position, t.cash[0], t.waiting], [20, 1500, ['throw', 1]]);
  });

  it('rule 22: on the third failure the player pays 50, raising it if need be, and then moves', () => {
    const t = prisoner({ jailThrows: 2, cash: 20 }, [owned(0, [1])]).roll(4, 6);
    assert.deepEqual([t.waiting, t.view.players[0].position], [['debt', 0], 10]);
    const [player] = t.act(0, 'mortgage', { square: 1 }).act(0, 'payDebt').view.players;
    assert.deepEqual([player.cash, player.position, player.jailed], [0, 20, false]);
  });
});
