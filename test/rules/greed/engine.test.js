import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { wrap } from 'comlink';
import startEngine from '../../../workers/greed/worker.ts';

describe('the coach, while the game is being solved', () => {
  it('works only on the latest question, so that moves do not queue behind old ones', async (test) => {
    const { port1, port2 } = new MessageChannel();
    const stop = startEngine(port1);
    test.after(() => {
      stop();
      port2.close();
    });
    const engine = wrap(port2);
    await engine.call('start', [{ players: [{}, {}] }]);
    const ask = () => engine.call('query', ['coach']);
    const [earlier, latest] = await Promise.all([ask(), ask()]);
    assert.equal(earlier.value, null);
    assert.equal(latest.value.prospects[0].worth.toFixed(6), '0.553707');
  });
});
