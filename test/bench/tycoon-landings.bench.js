/** Where throws end, through the real rules, against the exact tables. `THROWS` sets how many. */
import { readFileSync } from 'node:fs';
import { landingShares, largestGap } from '../rules/tycoon/support/landings.js';

const TOLERANCE = 0.02;
const throws = Number(process.env.THROWS ?? 20_000_000);
const exact = JSON.parse(readFileSync('test/fixtures/tycoon/landing.json', 'utf8'));

for (const table of ['leaveAtOnce', 'stayInJail']) {
  const gap = largestGap(landingShares(throws, table === 'leaveAtOnce'), exact[table].percent);
  console.log(`${table}: largest gap ${gap.toFixed(4)} points in ${throws} throws`);
  if (gap > TOLERANCE) process.exitCode = 1;
}
