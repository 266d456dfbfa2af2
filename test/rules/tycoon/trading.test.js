import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BROWN, DARK_BLUE, mortgaged, owned, table } from './support/table.js';

const spread = (more) => table({ deeds: [owned(0, [1]), owned(1, [6]), owned(2, [39])], ...more });

describe('Tycoon: trading', () => {
  it('rule 16: cash, bail cards and deeds move together', () => {
    const t = spread({ players: [{ bailCards: 1 }] });
    t.offer(0, 1, { cash: 100, deeds: [1], bailCards: 1 }, { deeds: [6] }).answer('accept');
    assert.deepEqual(
      [t.owners([1, 6]), t.cash],
      [
        [1, 0],
        [1400, 1600, 1500],
      ],
    );
    assert.deepEqual(
      t.view.players.map(({ bailCards }) => bailCards),
      [0, 1, 0],
    );
  });

  it('rule 16: only what a player has is traded, and no deed of a group with buildings', () => {
    const t = table({ deeds: [owned(0, BROWN, [1, 0]), owned(1, [6])] });
    t.refuses('group-has-buildings', 0, 'offer', { to: 1, give: { deeds: [3] } });
    t.refuses('not-owner', 0, 'offer', { to: 2, take: { deeds: [6] } });
    t.refuses('no-bail-card', 0, 'offer', { to: 1, take: { bailCards: 1 } });
    t.refuses('not-enough-cash', 0, 'offer', { to: 1, give: { cash: 1501 }, take: { deeds: [6] } });
    t.refuses('trade-with-self', 1, 'offer', { to: 1, give: { deeds: [6] } });
    t.refuses('no-such-player', 1, 'offer', { to: 3, give: { deeds: [6] } });
    t.refuses('bad-action', 1, 'offer', { to: 0, give: { deeds: [6, 6] } });
  });

  it('rule 16: the addressee becomes the deciding seat, and the interrupted decision resumes', () => {
    const t = spread()
      .roll(1, 2)
      .offer(1, 2, { deeds: [6] }, { cash: 90 });
    assert.deepEqual(t.waiting, ['offer', 2]);
    t.refuses('not-your-decision', 0, 'buy').refuses('not-your-offer', 0, 'accept', { offer: 1 });
    assert.deepEqual(t.answer('reject').waiting, ['buy', 0]);
  });

  it('rule 16: offers are handled in order, one to a player, and checked again on acceptance', () => {
    const t = spread().offer(0, 2, { cash: 500 }, { deeds: [39] });
    t.refuses('offer-open', 0, 'offer', { to: 1, take: { deeds: [6] } });
    t.offer(1, 2, { cash: 600 }, { deeds: [39] }).refuses('offer-waiting', 2, 'accept', {
      offer: 2,
    });
    t.answer('accept').refuses('not-owner', 2, 'accept', { offer: 2 });
    assert.equal(t.decision.offer.refusal.code, 'not-owner');
    assert.deepEqual(t.answer('reject').owners([39]), [0]);
  });

  it('rule 16: an offer can be countered or withdrawn, and only the version seen is answered', () => {
    const t = spread().offer(0, 1, { cash: 100 }, { deeds: [6] });
    t.answer('counter', { give: { deeds: [6] }, take: { cash: 150 } });
    assert.deepEqual([t.waiting, t.decision.offer.version], [['offer', 0], 2]);
    t.refuses('offer-gone', 1, 'accept', { offer: 1 }).refuses('not-your-offer', 0, 'withdraw', {
      offer: 2,
    });
    t.act(1, 'withdraw', { offer: 2 }).refuses('offer-gone', 0, 'accept', { offer: 2 });
    assert.deepEqual(t.waiting, ['throw', 0]);
  });

  it('rule 16: a deed mortgaged after it was offered is not the deed that was seen', () => {
    const t = spread()
      .offer(2, 0, { deeds: [39] }, { cash: 400 })
      .act(2, 'mortgage', { square: 39 });
    t.refuses('deed-changed', 0, 'accept', { offer: 1 });
  });

  it('rule 16: there is no trading in an auction', () => {
    const t = spread().roll(1, 2).act(0, 'decline');
    t.refuses('auction-running', 1, 'offer', { to: 0, give: { deeds: [6] } });
  });

  it("rule 16: a trade may take a player's last coin", () => {
    const t = spread()
      .offer(0, 2, { cash: 1500 }, { deeds: [39] })
      .answer('accept');
    assert.deepEqual([t.cash[0], t.view.players[0].bankrupt, t.waiting], [0, false, ['throw', 0]]);
  });

  it('rule 17: there are no loans', () => {
    spread().refuses('no-loans', 0, 'offer', { to: 1, give: { cash: 5 }, take: { cash: 1 } });
  });

  it('rule 17: a player in debt cannot make a trade that leaves it unpayable', () => {
    const t = spread({ players: [{ position: 35, cash: 10 }] }).roll(1, 2);
    t.refuses('debt-unpayable', 0, 'offer', { to: 1, give: { deeds: [1] }, take: { cash: 89 } });
    t.refuses('debt-unpayable', 1, 'offer', { to: 0, give: { cash: 89 }, take: { deeds: [1] } });
    t.offer(0, 1, { deeds: [1] }, { cash: 90 })
      .answer('accept')
      .act(0, 'payDebt');
    assert.deepEqual([t.cash[0], t.waiting], [0, ['throw', 1]]);
  });

  it('rule 18: a mortgaged deed is redeemed at once, or costs 10% now and the full sum later', () => {
    const t = table({ deeds: [mortgaged(0, DARK_BLUE), mortgaged(1, [1])] });
    t.offer(0, 1, { deeds: DARK_BLUE }, {});
    assert.deepEqual(t.decision.offer.fees, { from: 0, to: 38 });
    t.answer('accept');
    assert.deepEqual(t.decision, {
      type: 'mortgaged-deeds',
      player: 1,
      squares: DARK_BLUE,
      fee: 38,
    });
    t.refuses('interest-due', 1, 'offer', { to: 2, give: { deeds: [39] } });
    t.refuses('not-before-throw', 1, 'redeem', { square: 1 });
    assert.equal(t.act(1, 'redeem', { square: 37 }).cash[1], 1500 - 193);
    assert.equal(t.act(1, 'keepMortgaged').cash[1], 1500 - 193 - 20);
    assert.equal(t.act(1, 'redeem', { square: 39 }).cash[1], 1500 - 193 - 20 - 220);
  });

  it('rule 18: nobody is handed a deed whose 10% they could never pay', () => {
    const t = table({ players: [{}, { cash: 19 }], deeds: [mortgaged(0, [39])] });
    t.refuses('debt-unpayable', 0, 'offer', { to: 1, give: { deeds: [39] } });
  });
});
