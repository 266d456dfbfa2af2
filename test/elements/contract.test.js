import { expect } from '@open-wc/testing';
import '../pig/components/pig/index.ts';
import { mount, press, until } from '../support/elements.js';

describe('an element', () => {
  it('starts with one press, in a worker', async () => {
    const game = await mount('pig-game');
    expect(game.view).to.equal(null);
    await press(game, 'Play');
    await until(() => game.view);
    expect(game.runsIn).to.equal('worker');
  });
});
