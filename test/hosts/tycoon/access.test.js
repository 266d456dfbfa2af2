import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ANN,
  ATHENS,
  BARCELONA,
  BO,
  CY,
  landingOn,
  MONTREAL,
  owned,
  PEOPLE,
  RAILWAY,
  RIGA,
  ROME,
  says,
  SHANGHAI,
  TOKYO,
  useTables,
} from './table.js';

const open = useTables();

function focused(game) {
  return game.evaluate(
    ({ shadowRoot: { activeElement } }) =>
      activeElement?.getAttribute('aria-label') ?? activeElement?.textContent.trim(),
  );
}

test('a game is played to its end with the keyboard alone', async (t) => {
  const players = [{ name: 'Ann' }, { bot: 'normal' }];
  const game = await open(t, { players, maxRounds: 6 }, { reducedMotion: true });
  const { keyboard } = game.page;
  await game.reload();
  for (let tabs = 0; (await focused(game)) !== 'Throw the dice'; tabs++) {
    assert.ok(tabs < 20, 'the main button is within twenty tabs');
    await keyboard.press('Tab');
  }
  const annDecides = async () => {
    await game.until(({ view }) => view.deciding === 0 || view.status === 'over');
    return (await game.view()).status !== 'over';
  };
  while (await annDecides()) {
    // Enter answers everything but an offer, which is looked at and then refused.
    if (await game.text('.dialog')) {
      while ((await focused(game)) !== 'Refuse') await keyboard.press('Tab');
    }
    await keyboard.press('Enter');
  }
  await says(game, 'The last round is over', '.closing');
  assert.ok((await game.view()).players[ANN].deeds.length > 0);
});

test('arrows walk the board, letters open the tools, and the focus comes back', async (t) => {
  const game = await open(t, {});
  const { keyboard } = game.page;
  await game.click('.square', 'Go. Here');
  await keyboard.press('ArrowUp');
  assert.match(await focused(game), /Montreal\. For sale at \$400/);
  await says(game, '$2,000', '.sheet');
  for (const [key, title] of Object.entries({
    d: 'Deeds of Ann',
    t: 'Trade',
    h: 'A hint',
    l: 'Log',
  })) {
    await keyboard.press(key);
    await says(game, title, '#dialog-title');
    await keyboard.press('Escape');
    assert.match(await focused(game), /Montreal/);
  }
});

for (const [name, page] of Object.entries({
  'light, on a desktop': { width: 1280, height: 800 },
  'dark, on a small phone': { width: 320, height: 568, dark: true },
})) {
  test(`axe finds nothing on any screen: ${name}`, async (t) => {
    const deeds = [
      ...owned(ANN, [TOKYO, BARCELONA, ATHENS], { level: 2 }),
      ...owned(ANN, [RAILWAY], { mortgaged: true }),
      ...owned(BO, [RIGA, MONTREAL], { level: 2 }),
      ...owned(CY, [SHANGHAI]),
    ];
    const position = { deeds, players: [{ cash: 300 }] };
    const game = await open(t, landingOn(ROME, { position }), {
      ...page,
      attributes: '',
      reducedMotion: true,
    });
    const check = async (screen, selector = '.dialog') => {
      await game.find(selector);
      await game.assertAccessible(screen);
    };
    await check('the first screen', '.cover');
    await game.press('Play');
    await check('the table', '.prompt');
    for (const opener of ['How to play', 'Deeds', 'Hint', 'Ann: $300']) {
      await game.press(opener);
      await check(opener);
      await game.press('Close');
    }

    await game.press('Trade');
    await game.click('.tick', 'Railway');
    await check('the trade builder');
    await game.press('Make the offer');
    await game.press('See the offer');
    await check('an offer');
    await game.press('Refuse');

    await game.press('Throw the dice');
    await game.find('button', 'Buy for');
    await check('a deed', '.sheet');
    await game.press('Auction it');
    await check('an auction', '.stepper');
    await game.press('Log');
    await check('the log');

    const inDebt = landingOn(MONTREAL, {
      players: PEOPLE.slice(0, 2),
      position: { ...position, deeds: deeds.slice(0, -1) },
    });
    await game.evaluate((element, options) => element.newGame(options), inDebt);
    await game.press('Throw the dice');
    await game.press('Raise the cash');
    await check('a debt');
    await game.press('Close');
    await game.evaluate((element) => element.act({ type: 'resign', player: 0 }));
    await check('the standings', '.closing');
  });
}

test('a phone shows the board and the main button together, and a tap picks the nearest square', async (t) => {
  const players = Array.from({ length: 8 }, (_, seat) => ({ name: `A rather long name ${seat}` }));
  const game = await open(t, { players }, { width: 360, height: 640, touch: true });
  for (const part of ['.players', '.board', '.desk .primary']) {
    const { x, y, width, height } = await (await game.find(part)).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, part);
  }
  assert.equal(await game.text('.leading .crowd'), '+7');
  const tokyo = await (await game.find('.square', 'Tokyo')).boundingBox();
  await game.page.touchscreen.tap(tokyo.x + tokyo.width / 2, tokyo.y - 8);
  await says(game, 'Tokyo', '.sheet');
});
