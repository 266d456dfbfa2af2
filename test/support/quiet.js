import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_MS = 200;
const PATIENCE_MS = 5000;

const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);

/** Waits for the machine to fall idle. A new profile keeps the browser busy for about a second. */
export async function untilQuiet() {
  for (let waited = 0; waited < PATIENCE_MS; waited += SAMPLE_MS) {
    const before = busyMs();
    await sleep(SAMPLE_MS);
    if (busyMs() - before <= SAMPLE_MS / 10) return;
  }
  console.warn('The machine is busy, so this figure is not to be trusted.');
}
