import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  AGAINST_COMPUTER,
  ANN,
  ATHENS,
  awaiting,
  BARCELONA,
  BO,
  CY,
  MONTREAL,
  owned,
  pick,
  pressRefused,
  RAILWAY,
  ROME,
  says,
  TOKYO,
  typeInto,
  useTables,
} from './table.js';

const open = useTables();

test('an offer is countered and accepted, and the mortgage that came with it is dealt with', async (t) => {
  const deeds = [...owned(ANN, [RAILWAY]), ...owned(CY, [MONTREAL], { mortgaged: true })];
  const game = await open(t, { position: { deeds } });
  await game.press('Trade');
  await pick(game, '.pickers .field:last-child select', 'Cy');
  await typeInto(game, 'Cash from Ann', '50');
  await says(game, 'There are no loans', '.verdict');
  await game.click('.tick', 'Railway');
  await game.click('.tick', 'Montreal');
  await says(game, 'Ann must redeem, or pay $20 interest at once.', '.verdict');
  await game.press('Make the offer');

  await says(game, 'Cy, you have an offer from Ann.', '.call');
  await game.press('See the offer');
  await game.press('Counter');
  await typeInto(game, 'Cash from Ann', '120');
  await game.press('Make the offer');
  await awaiting(game, 'offer', ANN);
  await game.press('See the offer');
  await says(game, 'A counter-offer from Cy', '.dialog');
  await game.press('Accept');
  await game.press('Pay $20 interest');

  const { players, squares } = await awaiting(game, 'throw', ANN);
  assert.deepEqual(
    players.map(({ cash }) => cash),
    [1360, 1500, 1620],
  );
  assert.deepEqual([squares[MONTREAL].owner, squares[RAILWAY].owner], [ANN, CY]);
});

test('an offer made out of turn is withdrawn, and a built-up deed cannot be ticked', async (t) => {
  const deeds = [...owned(ANN, [TOKYO, BARCELONA, ATHENS], { level: 1 }), ...owned(BO, [ROME])];
  const game = await open(t, { position: { deeds } });
  await game.press('Trade');
  await pick(game, '.pickers select', 'Bo');
  await says(game, 'Sell buildings first', '.tick:has(:disabled)');
  await game.click('.tick', 'Rome');
  await game.press('Make the offer');
  await awaiting(game, 'offer', ANN);
  await game.press('Withdraw');
  const { offers, squares } = await awaiting(game, 'throw', ANN);
  assert.deepEqual([offers, squares[ROME].owner], [[], BO]);
});

test('a slip in the price stops an offer, which would otherwise be a gift', async (t) => {
  const game = await open(t, { position: { deeds: owned(ANN, [MONTREAL]) } });
  await game.press('Trade');
  await game.click('.tick', 'Montreal');
  await typeInto(game, 'Cash from Bo', '5OO');
  await says(game, '“5OO” is not an amount.', '.verdict');
  await pressRefused(game, 'Make the offer');
  await typeInto(game, 'Cash from Bo', '$500');
  await game.press('Make the offer');
  const { offers } = await awaiting(game, 'offer', BO);
  assert.equal(offers[0].take.cash, 500);
});

test('a computer gives its reason for not taking a poor offer', async (t) => {
  const position = {
    deeds: owned(BO, [TOKYO, BARCELONA, ATHENS]),
    players: [{ cash: 5 }, { cash: 0 }],
  };
  const game = await open(t, { players: AGAINST_COMPUTER, position });
  await game.press('Trade');
  await game.click('.tick', 'Tokyo');
  await typeInto(game, 'Cash from Ann', '5');
  await game.press('Make the offer');
  await says(game, 'Bo refuses Ann’s offer. “', '.notice');
});
