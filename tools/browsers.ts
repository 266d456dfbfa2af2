import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const CHROME_COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [];
  }),
];
const DOWNLOADS = join(homedir(), '.cache', 'parlour-browsers');

const isRoot = process.getuid?.() === 0;

/** Chromium will not start as root with its sandbox, and otherwise calls home as it starts. */
export const CHROME_ARGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Each new window would load two pages for its address bar, which doubles the cost of opening a game.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

export function onPath(commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(existsSync);
}

/** Installs Debian packages if that needs no password. Returns whether it did. */
export function aptInstall(packages: readonly string[]): boolean {
  if (!onPath(['apt-get'])) return false;
  const [command, ...prefix] = isRoot ? ['env'] : ['sudo', '-n', 'env'];
  const apt = (...args: string[]) =>
    spawnSync(command, [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
    }).status === 0;
  console.log(`Installing ${packages.join(', ')} with apt-get…`);
  return apt('update') && apt('install', '-y', ...packages);
}

/** The program that a setting names, which must then exist. */
export function fromSetting(name: string): string | undefined {
  const path = process.env[name];
  if (path && !existsSync(path))
    throw new Error(`${name} is set to ${path}, and there is no such file.`);
  return path || undefined;
}

async function installedChrome(): Promise<string | undefined> {
  const found =
    fromSetting('CHROME_PATH') ?? onPath(CHROME_COMMANDS) ?? CHROME_PLACES.find(existsSync);
  return found ?? (await getInstalledBrowsers({ cacheDir: DOWNLOADS }))[0]?.executablePath;
}

async function downloadChrome(): Promise<string> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('Chrome has no download for this platform');
  console.log(`Downloading Chrome into ${DOWNLOADS}…`);
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOADS })).executablePath;
}

/** Finds Chrome or Chromium, or else installs one. */
export async function findChrome(): Promise<string> {
  const found =
    (await installedChrome()) ?? (aptInstall(['chromium']) ? onPath(CHROME_COMMANDS) : undefined);
  return (
    found ??
    downloadChrome().catch((cause: unknown) => {
      throw new Error(
        'The tests need Chrome or Chromium, and none could be found or installed. Install one (on Debian: ' +
          '"sudo apt-get install chromium"), or set CHROME_PATH to its program file, and run the command again.',
        { cause },
      );
    })
  );
}
