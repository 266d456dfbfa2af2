import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en as cards } from '../../../components/tycoon/messages/cards.ts';
import {
  AGAINST_COMPUTER,
  ANN,
  ATHENS,
  awaiting,
  BO,
  CHANCE,
  CY,
  INCOME_TAX,
  JAIL,
  landingOn,
  MONTREAL,
  owned,
  pressRefused,
  RAILWAY,
  reload,
  RIGA,
  says,
  TOKYO,
  typeInto,
  useTables,
} from './table.js';

const open = useTables();

test('a deed is bought, and shows its owner and rent', async (t) => {
  const game = await open(t, landingOn(ATHENS));
  await says(game, 'Throw the dice, and buy where you land', '.prompt');
  await game.press('Throw the dice');
  await says(game, 'For sale at $120', '.sheet');
  await game.press('Buy for $120');

  const { players, squares } = await awaiting(game, 'throw', BO);
  assert.equal(players[ANN].cash, 1380);
  assert.equal(squares[ATHENS].owner, ANN);
  await game.find('.square', 'Athens. Ann · Rent $8. Here: Ann');
  await game.find('.player', 'Ann: $1,380, Athens, 1 deed');
  assert.equal(await game.text('.prompt'), undefined);
});

test('a deed that is too dear says why, and can be bought after a mortgage', async (t) => {
  const position = { players: [{ cash: 50 }], deeds: owned(ANN, [RAILWAY]) };
  const game = await open(t, landingOn(ATHENS, { position }));
  await game.press('Throw the dice');
  await pressRefused(game, 'Buy for $120');
  await says(game, 'Ann needs $120, and has only $50.', '.notice');

  await game.press('Deeds');
  await game.press('Mortgage +$100, Railway');
  await game.press('Done');
  await game.press('Buy for $120');
  assert.equal((await awaiting(game, 'throw', BO)).players[ANN].cash, 30);
});

test('an auction goes on after a reload, with its log, and “bid up to” bids for its player', async (t) => {
  const game = await open(t, landingOn(ATHENS));
  await game.press('Throw the dice');
  await game.press('Auction it');
  const bidOwn = async (amount, button) => {
    await typeInto(game, 'Your own amount', amount);
    await game.press(button);
  };
  await game.find('.stepper');
  const first = (await game.view()).deciding;
  const [second, third] = [(first + 1) % 3, (first + 2) % 3];
  await bidOwn('40', 'Bid this');
  const before = await awaiting(game, 'auction', second);

  await reload(game);
  assert.deepEqual(await game.view(), before);
  await says(game, `$40 from ${before.players[first].name}`, '.auction');
  await game.press('Log');
  await says(game, 'The bank auctions Athens.', '.dialog');
  await game.press('Close');

  await typeInto(game, 'Your own amount', '30');
  await pressRefused(game, 'Bid this');
  await says(game, 'The bid must be at least $41.', '.notice');
  await bidOwn('200', 'Bid up to this');
  await awaiting(game, 'auction', third);
  await game.press('Pass');
  await awaiting(game, 'auction', first);
  await typeInto(game, 'Your own amount', '100');
  await game.find('button', 'Bid this');
  await game.page.keyboard.press('Enter');
  await game.until(({ view }) => view.decision.bid > 100);
  const { decision } = await awaiting(game, 'auction', first);
  await game.press('Pass');

  const { players, squares } = await awaiting(game, 'throw', BO);
  assert.equal(squares[ATHENS].owner, second);
  assert.equal(players[second].cash, 1500 - decision.bid);
});

test('rent is paid, and put into words', async (t) => {
  const position = { deeds: owned(CY, [RIGA, MONTREAL], { level: 1 }) };
  const game = await open(t, landingOn(MONTREAL, { position }));
  await game.press('Throw the dice');
  await says(game, 'Ann pays Cy $200 rent for Montreal.', '[role=log]');
  await game.find('.player', 'Cy: $1,700');
});

test('a card turns over, with its story and its effect', async (t) => {
  const game = await open(t, landingOn(CHANCE));
  await game.evaluate((element) =>
    element.addEventListener('game-change', ({ detail }) => {
      window.drawn ??= detail.events.find(({ type }) => type === 'card-drawn');
    }),
  );
  await game.press('Throw the dice');
  await game.page.waitForFunction(() => window.drawn);
  const { id } = await game.page.evaluate(() => window.drawn.card);
  await says(game, cards[`card.${id}`], '.turnover');
});

test('income tax is chosen before the share is shown', async (t) => {
  const game = await open(t, landingOn(INCOME_TAX));
  await game.press('Throw the dice');
  await game.find('button', 'Pay $200');
  await game.click('.player', 'Ann');
  await says(game, 'Total assets ?', '.dialog');
  await game.press('Done');
  await game.press('Pay 10%');
  assert.equal((await awaiting(game, 'throw', BO)).players[ANN].cash, 1350);
});

test('prisoners pay, use a card, or try for doubles', async (t) => {
  const jailed = { position: JAIL, jailed: true };
  const game = await open(t, { position: { players: [jailed] } });
  await says(game, 'Ann, you are in jail. Pay, or throw for doubles (try 1 of 3).', '.call');
  await game.press('Pay $50');
  await game.find('button', 'Throw the dice');
  await game.find('.player', 'Ann: $1,450, Visiting jail');

  const restart = (prisoner) =>
    game.evaluate((element, options) => element.newGame(options), {
      seed: landingOn(ATHENS).seed,
      position: { players: [prisoner] },
    });
  await restart({ ...jailed, bailCards: 1 });
  await game.press('Use card');
  await game.until(({ view }) => !view.players[0].jailed && view.players[0].bailCards === 0);

  await restart(jailed);
  await game.press('Try for doubles');
  assert.equal((await awaiting(game, 'throw', BO)).players[ANN].jailThrows, 1);
});

test('the simple game offers a building on landing, and no trades', async (t) => {
  const game = await open(t, landingOn(TOKYO, { mode: 'simple', players: AGAINST_COMPUTER }));
  assert.equal(await game.text('.tools'), 'Hint Log Hold');
  await game.press('Hold');
  await game.press('Throw the dice');
  await game.press('Buy for $100');
  await game.press('Build for $50');
  assert.equal((await awaiting(game, 'throw', BO)).squares[TOKYO].level, 1);
});

test('the expert’s hint gives a reason, and can be taken', async (t) => {
  const game = await open(t, landingOn(ATHENS, { position: { deeds: owned(ANN, [6, 8]) } }));
  await game.press('Throw the dice');
  await game.find('button', 'Buy for');
  await game.press('Hint');
  await says(game, 'Buy it It completes a group.', '.dialog');
  await game.press('Do it');
  assert.equal((await awaiting(game, 'throw', BO)).squares[ATHENS].owner, ANN);
});
