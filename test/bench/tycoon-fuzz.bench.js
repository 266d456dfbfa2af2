/** Mutates true saves and boards. `CASES` sets how many of each. */
import { fuzzBoards, fuzzSaves, savesAtEveryDecision } from '../rules/tycoon/support/mutations.js';

const cases = Number(process.env.CASES ?? 5000);
const report = (what, taken) =>
  console.log(`${cases} ${what}: ${taken} played on, and the rest were refused with a GameError`);

report('saves', fuzzSaves(savesAtEveryDecision(), cases));
report('boards', fuzzBoards(cases));
