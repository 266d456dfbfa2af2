import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_ARGS, findChrome } from './tools/browsers.ts';

export default {
  files: 'test/elements/**/*.test.js',
  // The runner listens on every interface when given "127.0.0.1", but not for this spelling of it.
  hostname: '127.1',
  concurrency: 1,
  plugins: [vitePlugin()],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: await findChrome(), args: CHROME_ARGS } }),
  ],
  filterBrowserLogs: (log) =>
    removeViteLogging(log) && !String(log.args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
