// CASES=170000 npm run bench -- fuzz    (cases for each kind of file; SEED varies them, ONLY picks one)
import { fuzz, FUZZ_TARGETS } from '../support/fuzz.js';

const { CASES = 5000, SEED = 'long', ONLY = '' } = process.env;
for (const name of Object.keys(FUZZ_TARGETS).filter((target) => target.includes(ONLY))) {
  const { opened, refused } = await fuzz(name, Number(CASES), SEED);
  console.log(`${name}: ${refused} refused, ${opened} opened and played on`);
}
