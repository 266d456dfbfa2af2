/** The collision checks of the tests, at length. TICKS=10000000 for the docs. */
import { collisionTrial } from '../rules/breakout/collision-trial.js';

const TICKS = Number(process.env.TICKS ?? 300_000);
const TICKS_PER_FIELD = 2500;

const fields = Math.ceil(TICKS / TICKS_PER_FIELD);
const counts = { bounces: 0, returns: 0, recalls: 0 };
for (let field = 0; field < fields; field++) collisionTrial(1000 + field, TICKS_PER_FIELD, counts);
console.log(`${fields * TICKS_PER_FIELD} ticks on ${fields} fields with no fault:`, counts);
