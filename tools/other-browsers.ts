import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LaunchOptions } from 'puppeteer-core';
import { aptInstall, fromSetting, onPath } from './browsers.ts';

/** The engines that `BROWSERS` asks for. */
export const ENGINES = (process.env.BROWSERS ?? 'chromium').split(',').map((name) => name.trim());

/** Looks for something, installs Debian's packages if it is missing, and looks again. */
export function need(find: () => string | undefined, packages: readonly string[]): string {
  const found = find() ?? (aptInstall(packages) ? find() : undefined);
  if (!found)
    throw new Error(
      `These tests need Debian's ${packages.join(', ')}, which could not be installed.`,
    );
  return found;
}

export function firefoxOptions(): LaunchOptions {
  return {
    browser: 'firefox',
    executablePath: need(
      () => fromSetting('FIREFOX_PATH') ?? onPath(['firefox-esr', 'firefox']),
      ['firefox-esr'],
    ),
    extraPrefsFirefox: {
      // Automation relaxes this, which would let the file:// tests pass falsely.
      'security.fileuri.strict_origin_policy': true,
      'app.update.enabled': false,
      'toolkit.telemetry.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  };
}

export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

/** Waits for a server that this process has just started. */
export async function untilServing(url: string): Promise<void> {
  for (let tries = 0; tries < 600; tries++) {
    if (await fetch(url, { redirect: 'manual' }).then(Boolean, () => false)) return;
    await sleep(100);
  }
  throw new Error(`Nothing answered at ${url}`);
}

function miniBrowser(): string | undefined {
  const complete = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((command) => onPath([command]));
  const places = readdirSync('/usr/lib').flatMap((folder) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
  );
  return complete ? places.find(existsSync) : undefined;
}

export interface WebDriverSession {
  /** Sends a command, given by its path within the session. */
  send(path: string, body: object): Promise<unknown>;
  close(): Promise<void>;
}

/** WebKitGTK on a virtual screen, over WebDriver. */
export async function startWebKit(): Promise<WebDriverSession> {
  const binary = need(miniBrowser, ['webkit2gtk-driver', 'xvfb', 'xauth']);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => driver.pid && driver.exitCode === null && process.kill(-driver.pid);
  process.once('exit', stop);

  async function request(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await untilServing(`${origin}/status`);
  const alwaysMatch = {
    'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    timeouts: { script: 90_000 },
  };
  const { sessionId } = (await request('POST', '/session', { capabilities: { alwaysMatch } })) as {
    sessionId: string;
  };
  const send = (path: string, body: object) =>
    request('POST', `/session/${sessionId}/${path}`, body);
  await send('window/rect', { width: 1000, height: 900 });
  return {
    send,
    async close() {
      await request('DELETE', `/session/${sessionId}`).finally(stop);
      process.off('exit', stop);
    },
  };
}
