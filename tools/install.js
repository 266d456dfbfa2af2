// @ts-check
// Installs the dependencies if they are missing or older than the lockfile. It is plain JavaScript
// because it has to run before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} file */
const changedAt = (file) =>
  statSync(new URL(`../${file}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // Without its scripts, since "prepare" would build everything before the command does so itself.
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
}
