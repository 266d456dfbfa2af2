import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { GameError } from '../../workers/core/contract.ts';

/** Plays suggestions until the game is over or `moves` have been made. */
export function playOn(match, moves = Infinity) {
  let { status } = match.view;
  for (let made = 0; made < moves && status !== 'over'; made++) {
    match.act(match.suggest());
    status = match.status;
  }
  return match;
}

/** Asserts that a call throws a `GameError` with this code, and a message with nothing left unfilled. */
export function assertRefused(call, code) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof GameError, String(error));
    if (code) assert.equal(error.code, code, error.message);
    assert.notEqual(error.message, error.code, 'the code has no wording');
    assert.doesNotMatch(error.message, /\{\w+[|}]/);
    return true;
  });
}

function bentActions(action) {
  const odd = fc.oneof(
    fc.integer({ min: -2, max: 300 }),
    fc.jsonValue({ maxDepth: 1 }),
    fc.constant(NaN),
  );
  const bent = fc
    .tuple(fc.constantFrom(...Object.keys(action)), odd)
    .map(([key, value]) => ({ ...action, [key]: value }));
  return fc.oneof(bent, fc.anything({ maxDepth: 2 }));
}

/**
 * What must hold of any game.
 *
 * - `rules`: the module with `createGame`, `loadGame` and `verify`.
 * - `options`: a fast-check arbitrary of options under which the game is sure to end.
 * - `longest`: more moves than any such game takes.
 * - `midGame`: how many moves in a game may be interrupted.
 * - `editScore(state)`: makes a saved state better than it was, but still a possible one.
 */
export function describeGameProperties(
  name,
  { rules, options, longest, midGame, editScore, runs = 12 },
) {
  const { createGame, loadGame, verify } = rules;
  const games = fc
    .tuple(options, fc.nat())
    .map(([chosen, seed]) => ({ ...chosen, seed: `seed-${seed}` }));
  const holds = (test) =>
    fc.assert(fc.property(games, fc.nat(midGame), test), {
      seed: 2026,
      numRuns: runs,
      endOnFailure: true,
    });

  describe(`${name}, as any game`, () => {
    it('is played to its end by suggest(), which is always legal', () => {
      holds((chosen) => {
        const match = playOn(createGame(chosen), longest);
        assert.equal(match.view.status, 'over');
        assert.equal(match.view.deciding, null);
        assert.equal(match.suggest(), null);
        assert.deepEqual(match.legalActions(), []);
      });
    });

    it('accepts the actions that it lists', () => {
      holds((chosen, moves) => {
        const match = playOn(createGame(chosen), moves);
        const actions = match.legalActions();
        assert.equal(actions.length > 0, match.view.status !== 'over');
        for (const action of actions.slice(0, 20)) loadGame(match.save()).act(action);
      });
    });

    it('is changed by no refused or malformed action', () => {
      let refused = 0;
      holds((chosen, moves) => {
        let match = playOn(createGame(chosen), moves);
        const before = match.save();
        const earlier = match.log.slice(-10);
        for (const action of [
          ...earlier,
          ...fc.sample(bentActions(match.suggest() ?? { type: 'pause' }), {
            seed: moves,
            numRuns: 25,
          }),
        ]) {
          try {
            match.act(action);
            match = loadGame(before);
          } catch (error) {
            assertRefused(() => {
              throw error;
            });
            assert.equal(match.save(), before);
            refused++;
          }
        }
      });
      assert.ok(refused > runs);
    });

    it('is changed by no question', () => {
      holds((chosen, moves) => {
        const match = playOn(createGame(chosen), moves);
        const before = match.save();
        const { view } = match;
        assert.deepEqual(match.suggest(), match.suggest());
        match.legalActions();
        assert.equal(match.save(), before);
        assert.deepEqual(JSON.parse(JSON.stringify(view)), view, 'the view is plain JSON');
        const copy = structuredClone(view);
        playOn(match, 20);
        assert.deepEqual(view, copy, 'the view is a snapshot');
      });
    });

    it('has the same future after saving and loading', () => {
      holds((chosen, moves) => {
        const match = playOn(createGame(chosen), moves);
        const loaded = loadGame(match.save());
        assert.equal(loaded.save(), match.save());
        assert.deepEqual(loaded.view, match.view);
        assert.equal(playOn(loaded, midGame).save(), playOn(match, midGame).save());
      });
    });

    it('verifies a true save, and not one with an edited score', () => {
      holds((chosen, moves) => {
        const match = playOn(createGame(chosen), moves);
        const { seed, options, view } = match;
        assert.deepEqual(verify(match.save()), { valid: true, seed, options, view });
        const edited = JSON.parse(match.save());
        editScore(edited.state);
        assert.deepEqual(verify(JSON.stringify(edited)), {
          valid: false,
          reason: 'mismatch',
          seed,
          options,
        });
      });
    });
  });
}
