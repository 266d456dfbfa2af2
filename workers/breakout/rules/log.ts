import type { ActionOf } from '../../core/contract.js';
import type { LogCodec } from '../../core/rules/index.js';
import { LAST_PADDLE_STEP, type Breakout } from '../contract.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit below this is a whole number; one from here up is the first of two. */
const SHORT = 32;
/** Far more than core ever packs at once. */
const LONGEST_RUN = 10_000;

function writeChange(change: number): string {
  const folded = change < 0 ? -2 * change - 1 : 2 * change;
  if (folded < SHORT) return DIGITS.charAt(folded);
  return DIGITS.charAt(SHORT + (folded >> 6)) + DIGITS.charAt(folded & 63);
}

function readDigit(packed: string, at: number): number {
  const digit = at < packed.length ? DIGITS.indexOf(packed.charAt(at)) : -1;
  if (digit < 0) throw new Error('a run of ticks is damaged');
  return digit;
}

/** A run of ticks is a string of the paddle's changes, each in one character or two. */
export const logCodec: LogCodec<ActionOf<Breakout>> = {
  pack(actions) {
    const entries: (ActionOf<Breakout> | string)[] = [];
    let run: string[] = [];
    let last = 0;
    const endRun = () => {
      if (run.length > 0) entries.push(run.join(''));
      run = [];
      last = 0;
    };
    for (const action of actions) {
      if (action.type === 'tick') {
        const step = Math.round(action.paddle * LAST_PADDLE_STEP);
        run.push(writeChange(step - last));
        last = step;
      } else {
        endRun();
        entries.push(action);
      }
    }
    endRun();
    return entries;
  },

  unpack(packed) {
    if (packed.length > LONGEST_RUN) throw new Error('a run of ticks is too long');
    const ticks = [];
    for (let at = 0, step = 0; at < packed.length; at++) {
      let folded = readDigit(packed, at);
      if (folded >= SHORT) folded = ((folded - SHORT) << 6) + readDigit(packed, ++at);
      step += folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
      ticks.push({ type: 'tick', paddle: step / LAST_PADDLE_STEP });
    }
    return ticks;
  },
};
