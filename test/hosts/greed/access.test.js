import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { greedPages, playUntil } from './table.js';

const open = greedPages();
const EIGHT =
  'Alexandria Montgomery-Smythe, 欧阳娜娜, Bartholomew the Third, Di, Ed, Flo, Gus, Hal';

describe('Greed, for every player', () => {
  for (const [dark, width, height] of [
    [false, 360, 640],
    [true, 1280, 800],
  ]) {
    it(`passes axe on every screen, in ${dark ? 'dark' : 'light'}`, async (test) => {
      const attributes = 'seed="axe" mode="farkle" target="1500" players="Ann, Bo, Cy"';
      const game = await open(test, { attributes, dark, width, height, reducedMotion: true });
      await game.press('Players and options');
      await game.assertAccessible('the set-up');
      await game.press('Play');
      await game.find('.prompt');
      await game.assertAccessible('the first turn');
      await game.press('Coach');
      await playUntil(game, ({ choices }) => choices.length > 1);
      await game.find('[data-main] small');
      await game.assertAccessible('a choice, with the coach');
      await game.press('How to play');
      await game.find('.dialog');
      await game.assertAccessible('the help');
      await game.press('Close');
      await game.press('Menu');
      await game.press('Quit the game');
      await game.assertAccessible('quitting');
      await game.press('Cy');
      await game.press('Quit');
      await playUntil(game, ({ ending }) => ending?.type === 'bust');
      await game.find('.lost');
      await game.assertAccessible('a lost turn');
      await playUntil(game);
      await game.find('.chart');
      await game.assertAccessible('the closing screen');
    });
  }

  it('keeps eight players, the dice and the buttons in view at every size', async (test) => {
    const attributes = `seed="sizes" mode="bold" players="${EIGHT}" autostart`;
    const game = await open(test, { attributes, reducedMotion: true });
    await playUntil(
      game,
      ({ choices, lastThrow, players }) =>
        choices.length > 2 &&
        lastThrow.dice.length === 6 &&
        players.some(({ score }) => score >= 1000),
    );
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [844, 390],
      [640, 400],
      [650, 560],
      [1280, 800],
    ]) {
      await game.page.setViewport({ width, height });
      await game.find('.die button');
      const astray = await game.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('.player, .die, .moves button')].flatMap((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const onTop = shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          const spills = part.matches('.player, button') && part.scrollWidth > part.clientWidth;
          return inView && !spills && part.contains(onTop) ? [] : [part.className];
        }),
      );
      assert.deepEqual(astray, [], `at ${width} × ${height}`);
    }
  });

  it('explains the rules in force, and no others', async (test) => {
    const game = await open(test, { attributes: 'dice="4" entry="0" hot-dice target="4000"' });
    await game.press('How to play');
    await game.find('.dialog');
    const help = await game.text('.dialog');
    assert.match(help, /Throw 4 dice.*throw them all again.*first to reach 4,000/);
    assert.doesNotMatch(help, /get in|Straight|3,000|one more turn/);
  });
});
