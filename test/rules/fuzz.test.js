import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fuzz, FUZZ_TARGETS } from '../support/fuzz.js';

for (const name of Object.keys(FUZZ_TARGETS)) {
  it(`mutated ${name} are refused with a GameError, or can be played on`, async () => {
    const { opened, refused } = await fuzz(name, 1500, 'quick');
    assert.ok(opened > 50 && refused > 50, `${opened} opened and ${refused} were refused`);
  });
}
