import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { csvParse } from 'd3-dsv';
import { createGame, scoreThrow } from '../../../workers/greed/rules/index.ts';
import { everyKeep } from '../../../workers/greed/rules/scoring.ts';
import { assertRefused } from '../../support/properties.js';
import { allThrows, keeps } from './oracle.js';

const csv = readFileSync(new URL('../../fixtures/greed/scores.csv', import.meta.url), 'utf8');
const facesOf = (text) => Array.from(text, Number);
const throws = csvParse(csv).map((row) => ({ ...row, faces: facesOf(row.dice) }));

describe('scoring', () => {
  it('gives all 923 throws the points and dice in the table', () => {
    assert.equal(throws.length, 923);
    for (const { dice, faces, points, used } of throws) {
      const scored = scoreThrow(faces);
      assert.deepEqual([scored.points, scored.used.length], [Number(points), Number(used)], dice);
      assert.equal(scoreThrow(scored.used.map((die) => faces[die])).points, scored.points, dice);
    }
  });

  it('names the scoring dice by their places', () => {
    assert.deepEqual(scoreThrow([2, 5, 2, 6, 2, 2]), { points: 250, used: [0, 1, 2, 4] });
    assert.deepEqual(scoreThrow([2, 2, 3, 3, 4, 4]), { points: 0, used: [] });
  });

  it('has the known chances of scoring nothing, and of getting in', () => {
    const count = (dice, holds) =>
      allThrows(dice).filter((thrown) => holds(scoreThrow(thrown).points)).length;
    const nothing = [1, 2, 3, 4, 5, 6].map((dice) => count(dice, (points) => points === 0));
    assert.deepEqual(nothing, [4, 16, 60, 204, 600, 1440]);
    assert.equal(
      count(6, (points) => points >= 300),
      17307,
    );
  });

  it('scores the combinations of Farkle', () => {
    const expected = {
      111: 300,
      666: 600,
      2222: 1000,
      55555: 2000,
      444444: 3000,
      123456: 1500,
      223344: 1500,
      111155: 1500,
      222333: 2500,
      333315: 1150,
    };
    for (const [dice, points] of Object.entries(expected))
      assert.equal(scoreThrow(facesOf(dice), 'farkle').points, points, dice);
  });

  for (const scoring of ['greed', 'farkle']) {
    it(`offers just the keeps that a search of every split finds, under ${scoring} scoring`, () => {
      for (const { dice, faces } of throws) {
        const expected = keeps(faces, scoring);
        const offered = everyKeep(faces, scoring).map((keep) => [keep.points, keep.dice.length]);
        assert.equal(scoreThrow(faces, scoring).points, expected[0]?.[0] ?? 0, dice);
        assert.deepEqual(offered.sort(), expected.sort(), dice);
      }
    });
  }

  it('refuses what is not a throw', () => {
    for (const dice of [[0], [7], [1.5], '111', null, Array(7).fill(1)])
      assertRefused(() => scoreThrow(dice), 'bad-request');
    assertRefused(() => scoreThrow([1], 'yahtzee'), 'bad-request');
  });
});

describe('the dice', () => {
  const chiSquare = (counts) => {
    const mean = counts.reduce((a, b) => a + b) / counts.length;
    return counts.reduce((total, count) => total + (count - mean) ** 2 / mean, 0);
  };

  it('show each face, and each pair of faces in a row, equally often', () => {
    const faces = Array(6).fill(0);
    const pairs = Array(36).fill(0);
    for (let seed = 0; seed < 200; seed++) {
      const match = createGame({ seed: `fair-${seed}`, target: 100_000 });
      const thrown = Array.from({ length: 100 }, () => match.act({ type: 'roll' })[0].dice).flat();
      thrown.forEach((face, index) => {
        faces[face - 1]++;
        if (index % 2 === 1) pairs[(thrown[index - 1] - 1) * 6 + face - 1]++;
      });
    }
    // Fair dice pass these limits 999 times in 1000.
    assert.ok(chiSquare(faces) < 20.52, String(faces));
    assert.ok(chiSquare(pairs) < 66.62, String(pairs));
  });
});
