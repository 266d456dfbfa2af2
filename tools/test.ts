/**
 * Runs suites of tests, named after `--`; by default those of `npm test`. `BROWSERS` lists the
 * engines for the element and host-page tests: any of chromium (the default), firefox and webkit.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome } from './browsers.ts';
import { inProject, ROOT } from './project.ts';

const TYPESCRIPT = ['--import', 'tsx'];

function node(args: readonly string[], env: Record<string, string> = {}): boolean {
  return (
    spawnSync(process.execPath, args, {
      cwd: ROOT,
      stdio: 'inherit',
      env: { ...process.env, ...env },
    }).status === 0
  );
}

function nodeTests(folder: string, concurrency = 1): string[] {
  const files = readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.test.js'),
  );
  return [
    ...TYPESCRIPT,
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${concurrency}`,
    ...files.sort().map((file) => join(folder, file)),
  ];
}

const elements = (env?: Record<string, string>) =>
  node([...TYPESCRIPT, 'node_modules/@web/test-runner/dist/bin.js'], env);
const others = { BROWSERS: 'firefox,webkit' };

const suites: Record<string, () => boolean> = {
  build: () => node([...TYPESCRIPT, 'tools/build.ts']),
  rules: () => node(['node_modules/c8/bin/c8.js', process.execPath, ...nodeTests('test/rules', 2)]),
  elements: () => elements(),
  hosts: () => node(nodeTests('test/hosts', 2)),
  'other-browsers-briefly': () =>
    node(
      [...TYPESCRIPT, '--test', '--test-reporter=spec', 'test/hosts/pages/engines.test.js'],
      others,
    ),
  'other-browsers': () =>
    [elements(others), node(nodeTests('test/hosts/pages'), others)].every(Boolean),
  package: () => node(nodeTests('test/package')),
  wordpress: () => node(nodeTests('test/wordpress')),
};

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : ['build', 'rules', 'elements', 'hosts'];
const unknown = names.find((name) => !(name in suites));
if (unknown)
  throw new Error(
    `There is no suite called ${unknown}. The suites are: ${Object.keys(suites).join(', ')}.`,
  );

// Found once, so that a missing browser is installed, or reported, before any test begins.
if (names.some((name) => name !== 'rules' && name !== 'build'))
  process.env.CHROME_PATH = await findChrome();

const failed: string[] = [];
for (const name of names) {
  console.log(`\n# ${name}`);
  if (!suites[name]?.()) failed.push(name);
  if (failed.includes('build')) break;
}
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : `\nPassed: ${names.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
