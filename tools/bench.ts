/**
 * `npm run bench` runs every `test/bench/*.bench.js`; words after `--` pick files by name.
 * Each is bundled first, because the loader that runs TypeScript in Node slows closures down.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'vite';
import { inProject, ROOT } from './project.ts';

const words = process.argv.slice(2);
const names = readdirSync(inProject('test/bench')).filter(
  (name) =>
    name.endsWith('.bench.js') && (words.length === 0 || words.some((word) => name.includes(word))),
);
if (names.length === 0) throw new Error(`No benchmark is named for ${words.join(' or ')}`);

console.log(
  `Node ${process.version} on ${String(cpus().length)} × ${cpus()[0]?.model ?? 'unknown'}`,
);
for (const name of names) {
  console.log(`\n## ${name}`);
  // One level down, as the tools are, so that paths relative to a bundled tool still hold.
  const outDir = inProject('.cache');
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: {
      ssr: inProject('test/bench', name),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: name, codeSplitting: false } },
    },
  });
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${outDir}/${name}`], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
