import assert from 'node:assert/strict';
import { pick, randomInt, seedRandom } from '../../../../workers/core/rules/random.ts';
import { createGame, loadGame } from '../../../../workers/tycoon/rules/index.ts';
import { interruption } from './tournament.js';

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/**
 * Watches one game. The function returned checks, after each action, what must always hold. It
 * keeps its own accounts from the events, apart from the engine's.
 */
function watch(match) {
  const { squares, players } = match.view;
  const accounts = players.map(({ cash }) => cash);
  const startingMoney = total(accounts);
  const groups = Object.values(
    squares.reduce((found, { kind, group }, index) => {
      if (kind === 'city') (found[group] ??= []).push(index);
      return found;
    }, {}),
  );
  const gone = new Set();

  return (events) => {
    const { players, holdings, bank } = match.record.state;
    for (const event of events) {
      if (event.type === 'bankrupt') {
        assert.ok(!gone.has(event.player), 'a player goes out once');
        gone.add(event.player);
      }
      if (event.type !== 'paid') continue;
      assert.ok(Number.isInteger(event.amount) && event.amount > 0, 'payments are whole');
      if (event.to !== null) accounts[event.to] += event.amount;
      if (event.from !== null)
        assert.ok((accounts[event.from] -= event.amount) >= 0, 'no overdraft');
    }
    assert.ok(
      players.every(({ cash }, seat) => cash === accounts[seat]),
      'every change of cash is told',
    );
    assert.equal(total(accounts) + bank.balance, startingMoney, 'money is conserved');
    assert.equal(total(holdings.map(({ level }) => level % 5)) + bank.houses, 32);
    assert.equal(holdings.filter(({ level }) => level === 5).length + bank.hotels, 12);
    assert.ok(bank.houses >= 0 && bank.hotels >= 0, 'the bank lends no buildings');
    assert.ok(!holdings.some(({ owner }) => gone.has(owner)), 'the bankrupt own nothing');
    for (const group of match.record.options.mode === 'simple' ? [] : groups) {
      const levels = group.map((index) => holdings[index].level);
      assert.ok(Math.max(...levels) - Math.min(...levels) <= 1, 'building is even');
    }
  };
}

/** Mostly the deciding seat's move, with the rarer kinds as likely as the common ones. */
function randomMove(match, luck) {
  const { players } = match.record.state;
  const seat = randomInt(luck, 0, players.length - 1);
  if (randomInt(luck, 0, 999) === 0 && !players[seat].bankrupt) {
    return { type: 'resign', player: seat };
  }
  const outOfTurn = randomInt(luck, 0, 9) === 0 ? match.legalActions(seat) : [];
  const moves = outOfTurn.length > 0 ? outOfTurn : match.legalActions();
  assert.ok(moves.length > 0, 'somebody has a legal action');
  // Left to chance alone, players mortgage everything, and nothing is ever built.
  const forward = moves.filter(({ type }) => !['mortgage', 'sell', 'offer'].includes(type));
  const pool = forward.length > 0 && randomInt(luck, 0, 3) > 0 ? forward : moves;
  const type = pick(luck, [...new Set(pool.map((move) => move.type))]);
  return pick(
    luck,
    pool.filter((move) => move.type === type),
  );
}

/** Whole groups shared round the table, built up until few houses are left. */
function builtUp(seats, luck) {
  const groups = [
    [1, 3],
    [6, 8, 9],
    [11, 13, 14],
    [16, 18, 19],
    [21, 23, 24],
    [37, 39],
  ];
  const deeds = groups.flatMap((group, place) => {
    const level = randomInt(luck, 1, 2);
    return group.map((square) => ({ square, owner: place % seats, level }));
  });
  return { deeds };
}

/**
 * Plays game number `index` of a series that covers 2 to 8 seats, every mode, and both random and
 * computer play, checking the invariants after every action. Each move that is
 * accepted shows that somebody had a legal one. Gives the count of each event.
 */
export function soak(index, { rounds, reloadEvery }) {
  const luck = seedRandom(`soak-${index}`);
  const seats = 2 + (index % 7);
  const byComputer = index % 2 === 0;
  const kinds = Array.from({ length: seats }, () => pick(luck, ['easy', 'normal', 'expert']));
  const mode = pick(luck, ['classic', 'classic', 'classic', 'quick', 'simple']);
  const match = createGame({
    seed: `soak-${index}`,
    mode,
    players: kinds.map((bot) => ({ bot })),
    maxRounds: rounds,
    scale: pick(luck, [1, 1, 10]),
    drawOrder: index % 3 === 0,
    shuffleBoard: index % 5 === 0,
    position: randomInt(luck, 0, 2) === 0 ? builtUp(seats, luck) : null,
  });
  const check = watch(match);
  const counts = { actions: 0 };
  while (match.status !== 'over') {
    const move = byComputer
      ? (interruption(match, kinds) ?? match.suggest())
      : randomMove(match, luck);
    const events = match.act(move);
    check(events);
    for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
    if (++counts.actions % reloadEvery === 0) {
      const { view } = loadGame(match.save());
      assert.deepEqual(view, match.view);
    }
    assert.ok(counts.actions < 400 * rounds * seats, 'the game moves on');
  }
  return counts;
}
