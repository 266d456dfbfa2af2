import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, findChrome } from './tools/browsers.ts';
import { ENGINES, firefoxOptions, startWebKit } from './tools/other-browsers.ts';

function webKitLauncher() {
  let webKit;
  let active;
  return {
    name: 'WebKit',
    type: 'webdriver',
    initialize: async () => (webKit = await startWebKit()),
    async startSession(id, url) {
      active = id;
      await webKit.send('url', { url });
    },
    async stopSession() {
      active = undefined;
      return {};
    },
    isActive: (id) => id === active,
    getBrowserUrl: async () => '',
    stop: () => webKit?.close(),
  };
}

const launchers = {
  chromium: async () =>
    chromeLauncher({ launchOptions: { executablePath: await findChrome(), args: CHROME_ARGS } }),
  firefox: () =>
    Object.assign(chromeLauncher({ puppeteer, launchOptions: firefoxOptions() }), {
      name: 'Firefox',
    }),
  webkit: webKitLauncher,
};

export default {
  files: 'test/elements/**/*.test.js',
  // The runner listens on every interface when given "127.0.0.1", but not for this spelling of it.
  hostname: '127.1',
  concurrency: 1,
  concurrentBrowsers: 1,
  plugins: [vitePlugin()],
  browsers: await Promise.all(ENGINES.map((engine) => launchers[engine]())),
  filterBrowserLogs: (log) =>
    removeViteLogging(log) && !String(log.args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
