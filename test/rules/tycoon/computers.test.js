import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { seedRandom } from '../../../workers/core/rules/random.ts';
import { hintReasons, tradeReasons } from '../../../workers/tycoon/contract.ts';
import { landingOdds } from '../../../workers/tycoon/rules/computer/odds.ts';
import { createGame, loadGame } from '../../../workers/tycoon/rules/index.ts';
import { playOf } from '../../../workers/tycoon/rules/play/play.ts';
import { hint } from '../../../workers/tycoon/rules/queries.ts';
import { largestGap } from './support/landings.js';
import {
  BROWN,
  DARK_BLUE,
  GREEN,
  LIGHT_BLUE,
  mortgaged,
  ORANGE,
  owned,
  RED,
  table,
  YELLOW,
} from './support/table.js';
import { playGame, tournament } from './support/tournament.js';

const advice = (t, player = t.view.deciding) => hint(playOf(t.match.record), player);

for (const skill of ['normal', 'expert']) {
  describe(`Tycoon: the ${skill} computer cannot be fleeced`, () => {
    /** Ann makes an offer to Bo, at tables of every size, rich and poor. */
    function answers(deeds, give, take) {
      return [2, 3, 4, 8].flatMap((seats) =>
        [700, 1500, 4000].map((cash) => {
          const players = Array(seats).fill({ cash });
          return table({ seats, players, deeds }).offer(0, 1, give, take).match.suggest({ skill });
        }),
      );
    }
    function assertRefuses(moves) {
      for (const { type, reason } of moves) {
        assert.ok(['reject', 'counter'].includes(type), type);
        assert.ok(reason in tradeReasons);
      }
    }

    it("by a small premium for the city that completes a rival's group", () => {
      for (const [group, price] of [
        [LIGHT_BLUE, 120],
        [ORANGE, 200],
        [GREEN, 320],
        [DARK_BLUE, 400],
      ]) {
        const deeds = [owned(0, group.slice(0, -1)), owned(1, group.slice(-1))];
        assertRefuses(answers(deeds, { cash: price * 1.25 + 30 }, { deeds: group.slice(-1) }));
      }
    });

    it('by a power company for a group', () => {
      for (const group of [BROWN, LIGHT_BLUE, ORANGE]) {
        assertRefuses(
          answers([owned(0, [12]), owned(1, group)], { deeds: [12] }, { deeds: group }),
        );
      }
    });

    it('by a pile of mortgaged junk', () => {
      const junk = [1, 6, 12, 28];
      const deeds = [mortgaged(0, junk), owned(0, [16, 18]), owned(1, [19])];
      assertRefuses(answers(deeds, { deeds: junk }, { deeds: [19] }));
      assertRefuses(answers(deeds, { deeds: junk }, { cash: 350 }));
    });

    it('and yet takes a good offer', () => {
      const moves = answers([owned(0, [19]), owned(1, [16, 18])], { deeds: [19] }, { cash: 250 });
      assert.ok(moves.every(({ type }) => type === 'accept'));
    });
  });
}

describe('Tycoon: the expert', () => {
  it('works out the exact landing odds, for a shuffled board too', () => {
    const { leaveAtOnce } = JSON.parse(readFileSync('test/fixtures/tycoon/landing.json', 'utf8'));
    const percents = ({ record }) => landingOdds(playOf(record).board).map((share) => 100 * share);
    assert.ok(largestGap(percents(createGame()), leaveAtOnce.percent) < 0.001);

    const shuffled = createGame({ seed: 'odds', shuffleBoard: true });
    const shareOf = (home) =>
      percents(shuffled)[shuffled.view.squares.findIndex((square) => square.home === home)];
    assert.ok(shareOf(7) < 1.5 && shareOf(24) > 2.4 && shareOf(30) === 0);
  });

  it('bids more for the city that completes a group, its own or a rival’s', () => {
    const limit = (deeds) =>
      advice(
        table({ players: [{ position: 16 }], deeds })
          .roll(1, 2)
          .act(0, 'decline'),
      ).limit;
    assert.ok(limit([]) > 100 && limit([]) < 400);
    assert.ok(limit([owned(1, [16, 18])]) > 2 * limit([]));
    assert.ok(limit([owned(2, [16, 18])]) > 2 * limit([]));
  });

  it('keeps a reserve against the rents ahead', () => {
    const houses = (position) => {
      const deeds = [owned(0, LIGHT_BLUE), owned(1, [...RED, ...YELLOW], 5)];
      return (
        advice(table({ players: [{ position, cash: 600 }], deeds })).action.squares?.length ?? 0
      );
    };
    assert.ok(houses(0) >= 9 && houses(19) < 5);
  });

  it('leaves jail early in the game, and stays late', () => {
    const move = (deeds, bailCards) =>
      advice(table({ players: [{ jailed: true, bailCards }], deeds }));
    assert.deepEqual([move([]).action.type, move([], 1).action.type], ['payFine', 'useBailCard']);
    assert.equal(move([owned(1, [...ORANGE, ...RED], 4)]).reason, 'stay-in-jail');
  });

  it('builds where the return is best, out of turn too', () => {
    const t = table({
      players: [{}, { cash: 1000 }],
      deeds: [owned(1, [...BROWN, ...ORANGE, ...GREEN])],
    });
    const { squares } = t.match.suggest({ player: 1, skill: 'expert' });
    assert.ok(squares.length >= 8 && squares.every((square) => ORANGE.includes(square)));
  });

  it('sits on its houses in a shortage, and otherwise goes on to hotels', () => {
    const move = (level) =>
      advice(table({ deeds: [owned(0, [...ORANGE, ...LIGHT_BLUE], 4), owned(1, RED, level)] }));
    assert.deepEqual([move(2).action.type, move(5).action.type], ['roll', 'build']);
  });

  it('trades to complete a group, and says so', () => {
    const t = table({ seats: 4, deeds: [owned(0, [16, 18, 24]), owned(1, [19, 21, 23])] });
    const offer = t.match.suggest({ skill: 'expert' });
    const { squares } = t.act(0, 'offer', offer).answer('accept').view;
    assert.match(offer.reason, /^completes-(mine|both)$/);
    assert.ok(squares.some(({ wholeGroup, owner }) => wholeGroup && owner === 0));
  });

  it('lets a deed go to auction when nobody else can pay for it', () => {
    const t = table({ players: [{ position: 36 }, { cash: 90 }, { cash: 0 }] }).roll(1, 2);
    assert.equal(advice(t).reason, 'cheaper-at-auction');
  });

  it('counters a low offer with a price that it then honours', () => {
    const t = table({ seats: 4, deeds: [owned(0, [16, 18, 24]), owned(1, [19, 21, 23])] });
    const counter = advice(t.offer(0, 1, { deeds: [24] }, { deeds: [19], cash: 900 })).action;
    assert.equal(counter.type, 'counter');
    t.answer('reject').offer(0, 1, counter.take, counter.give);
    assert.equal(advice(t).action.type, 'accept');
  });

  it('has a hint with a reason at every decision', () => {
    const reasons = new Set();
    playGame(['expert', 'normal', 'easy'], 'hints', { maxRounds: 60 }, (match) => {
      const move = match.suggest({ skill: 'expert' });
      if (!move) return;
      const { action, reason } = hint(playOf(match.record), move.player);
      assert.deepEqual(action, move);
      reasons.add(reason);
    });
    assert.ok(reasons.size >= 8 && [...reasons].every((reason) => reason in hintReasons));
  });
});

describe('Tycoon: every computer', () => {
  it('never repeats an offer that was refused, or makes a worse one', () => {
    const players = [{}, { bot: 'expert' }, { bot: 'normal' }, { bot: 'easy' }];
    const position = { deeds: [owned(0, [3, 9, 14, 19, 24, 29, 34, 39])].flat() };
    const match = createGame({ seed: 'pester', players, position, maxRounds: 120 });
    const refused = new Map();
    while (match.status !== 'over') {
      const move = match.suggest();
      if (move.type === 'offer' && move.player === 0) match.act({ type: 'roll', player: 0 });
      else match.act(move);
      if (move.type !== 'offer' || move.to !== 0) continue;
      const deal = JSON.stringify([move.player, move.give.deeds, move.take.deeds]);
      const cash = move.give.cash - move.take.cash;
      assert.ok(cash > (refused.get(deal) ?? -Infinity) && move.reason in tradeReasons);
      refused.set(deal, cash);
      match.act({ type: 'reject', player: 0, offer: match.view.offers[0].id });
    }
    assert.ok(refused.size > 2);
  });

  it('sees neither the dice to come nor the order of the decks', () => {
    let moves = 0;
    playGame(['expert', 'normal', 'easy', 'expert'], 'blind', { maxRounds: 30 }, (match) => {
      if (++moves % 10 > 0) return;
      const save = JSON.parse(match.save());
      save.state.random = seedRandom(String(moves));
      Object.values(save.state.decks).forEach((deck) => deck.reverse());
      const other = loadGame(JSON.stringify(save));
      assert.deepEqual([other.suggest(), other.view], [match.suggest(), match.view]);
    });
  });

  it('trades well enough for games to end', () => {
    assert.ok(tournament('normal', 'normal', 20, 'test').finished >= 19);
  });

  it('beats a weaker field', () => {
    assert.ok(tournament('expert', 'baseline', 20, 'test').wins >= 12);
  });
});
