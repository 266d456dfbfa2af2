import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ANN,
  ATHENS,
  awaiting,
  BARCELONA,
  BO,
  CY,
  GDYNIA,
  landingOn,
  MONTREAL,
  owned,
  PEOPLE,
  pick,
  pressRefused,
  RAILWAY,
  reload,
  RIGA,
  ROME,
  says,
  SHANGHAI,
  TAIPEI,
  TOKYO,
  useTables,
  VANCOUVER,
} from './table.js';

const open = useTables();
const LIGHT_BLUE = [TOKYO, BARCELONA, ATHENS];

function levelsBecome(game, squares, levels) {
  return game.until(
    ({ view }, squares, levels) =>
      squares.every((square, at) => view.squares[square].level === levels[at]),
    squares,
    levels,
  );
}

test('houses go up evenly, one or a row at a time, and are sold back', async (t) => {
  const game = await open(t, { position: { deeds: owned(ANN, LIGHT_BLUE) } });
  await game.press('Deeds');
  await game.press('Build in Tokyo');
  await pressRefused(game, 'Build in Tokyo');
  await says(game, 'Build evenly', '.notice');
  await game.press('One on each, $150');
  await levelsBecome(game, LIGHT_BLUE, [2, 1, 1]);
  await game.press('Sell a building in Tokyo');
  await levelsBecome(game, LIGHT_BLUE, [1, 1, 1]);
  await game.press('Done');
  await game.find('.square', 'Tokyo. Ann · Rent $30 · 1 house');
  await game.find('.player', 'Ann: $1,325');
});

test('one order goes from bare land to a hotel, once it is even', async (t) => {
  const game = await open(t, { position: { deeds: owned(ANN, [GDYNIA, TAIPEI]) } });
  await game.press('Deeds');
  await game.press('Build several…');
  for (let level = 0; level < 5; level++) await game.press('One more in Taipei');
  await says(game, 'Build evenly', '.verdict');
  for (let level = 0; level < 5; level++) await game.press('One more in Gdynia');
  await game.press('One fewer in Gdynia');
  await game.assertAccessible('an order');
  await game.press('Build for $450');
  await levelsBecome(game, [GDYNIA, TAIPEI], [4, 5]);
  const { moves, bank } = await game.view();
  assert.deepEqual([moves, bank.houses, bank.hotels], [1, 28, 11]);
});

test('with no houses in the bank, a group’s hotels are sold together, after a question', async (t) => {
  const deeds = [
    ...owned(ANN, [GDYNIA, TAIPEI], { level: 5 }),
    ...owned(BO, [...LIGHT_BLUE, ROME, SHANGHAI, VANCOUVER, RIGA, MONTREAL], { level: 4 }),
  ];
  const game = await open(t, { position: { deeds } });
  await game.press('Deeds');
  await game.press('Sell a building in Taipei');
  await says(game, '10 levels must be sold together', '.dialog');
  await game.press('Cancel');
  assert.equal((await game.view()).moves, 0);
  await game.press('Sell a building in Taipei');
  await game.press('Sell them');
  await levelsBecome(game, [GDYNIA, TAIPEI], [0, 0]);
  await says(game, '$1,750', '.purse');
});

test('in a shortage, a person asks for houses on the group of their choice', async (t) => {
  const deeds = [
    ...owned(ANN, [GDYNIA, TAIPEI]),
    ...owned(BO, [...LIGHT_BLUE, RIGA, MONTREAL]),
    ...owned(CY, [ROME, SHANGHAI, VANCOUVER, 21, 23, 24], { level: 4 }),
    ...owned(CY, [26, 27, 29], { level: 2 }),
  ];
  const game = await open(t, { position: { deeds, players: [{}, {}, { cash: 0 }] } });
  await game.press('Deeds');
  await game.press('Build in Gdynia');
  await game.press('Ask for some');
  await game.press('One fewer in Athens');
  await game.press('One more in Montreal');
  await game.press('Ask for 1 house');
  await levelsBecome(game, [GDYNIA, ATHENS, MONTREAL], [1, 0, 1]);
});

test('a second person mortgages and redeems out of turn', async (t) => {
  const game = await open(t, { position: { deeds: owned(BO, [MONTREAL]) } });
  await game.press('Deeds');
  await pick(game, '.dialog select', 'Bo');
  await game.press('Mortgage +$200, Montreal');
  await says(game, '$1,700', '.purse');
  await game.press('Redeem −$220, Montreal');
  await says(game, '$1,480', '.purse');
  assert.equal((await game.view()).deciding, ANN);
});

test('the last house is asked for, auctioned and placed', async (t) => {
  const deeds = [
    ...owned(ANN, [GDYNIA, TAIPEI]),
    ...owned(BO, LIGHT_BLUE),
    ...owned(CY, [ROME, SHANGHAI, VANCOUVER, 21, 23, 24], { level: 4 }),
    ...owned(CY, [RIGA], { level: 4 }),
    ...owned(CY, [MONTREAL], { level: 3 }),
  ];
  const game = await open(t, { position: { deeds, players: [{}, {}, { cash: 0 }] } });
  await game.press('Deeds');
  await game.press('Build in Gdynia');
  await says(game, 'Bo, the bank has only 1 house.', '.call');
  await game.press('Ask for some');
  await game.assertAccessible('the shortage');
  await game.click('.dialog button', '1 house');

  await game.find('.stepper');
  await pressRefused(game, 'Pass');
  await says(game, 'must open the bidding', '.notice');
  await game.press('Bid $50');
  for (const seat of [CY, ANN]) {
    await awaiting(game, 'auction', seat);
    await game.press('Pass');
  }
  await game.press('Place the building');
  await game.assertAccessible('placing');
  await game.press('Here: Tokyo');

  const { bank, squares, players } = await awaiting(game, 'throw', ANN);
  assert.deepEqual([bank.houses, squares[TOKYO].level, players[BO].cash], [0, 1, 1450]);
});

test('a bidder who has too little is never shown a bid as the main button', async (t) => {
  const position = { deeds: owned(BO, [RIGA]), players: [{}, { cash: 0 }] };
  const game = await open(t, landingOn(MONTREAL, { position }));
  await game.press('Throw the dice');
  await awaiting(game, 'buy', ANN);
  await game.evaluate((element) => {
    window.mains = new Set();
    new MutationObserver(() => {
      const main = element.shadowRoot.querySelector('.desk [data-main]')?.textContent.trim();
      if (element.view.deciding === 1) window.mains.add(main);
    }).observe(element.shadowRoot, { subtree: true, childList: true, characterData: true });
  });
  await game.press('Auction');
  await awaiting(game, 'auction', BO);
  await game.until(({ shadowRoot }) => shadowRoot.querySelector('.desk [aria-disabled=true]'));
  const mains = await game.evaluate(() => [...window.mains]);
  assert.deepEqual(
    mains.filter((label) => /^(Pass|Bid)/.test(label)),
    ['Pass'],
  );
});

test('a debt outlasts a reload, and is raised by the suggested plan', async (t) => {
  const deeds = [
    ...owned(BO, [RIGA, MONTREAL], { level: 1 }),
    ...owned(ANN, [RAILWAY, ROME, TOKYO]),
  ];
  const game = await open(t, landingOn(MONTREAL, { position: { deeds, players: [{ cash: 20 }] } }));
  await game.press('Throw the dice');
  const before = await awaiting(game, 'debt', ANN);
  await reload(game);
  assert.deepEqual(await game.view(), before);
  await says(game, 'Ann, you owe Bo $200, and are $180 short.', '.call');

  await game.press('Raise the cash');
  await says(game, 'Mortgage Railway for $100', '.advice');
  await game.press('Follow this plan');
  await game.click('.dialog button', 'Pay $200');
  assert.equal((await awaiting(game, 'throw', BO)).players[BO].cash, 1700);
});

test('bankruptcy is asked about first, and ends in standings and a chart', async (t) => {
  const position = { deeds: owned(BO, [RIGA, MONTREAL], { level: 5 }) };
  const game = await open(t, landingOn(MONTREAL, { players: PEOPLE.slice(0, 2), position }));
  await game.press('Throw the dice');
  await game.press('Declare bankruptcy');
  await game.press('Cancel');
  assert.equal((await game.view()).players[ANN].bankrupt, false);
  await game.press('Declare bankruptcy');
  await game.press('Declare bankruptcy');

  await says(game, 'Bo wins!', '.closing');
  assert.match(await game.text('.standings'), /^1 Bo \$5,750 .* 2 Ann \$0 Out in round 1/);
  await game.find('.chart-plot', 'total assets');
});
