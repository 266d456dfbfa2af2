import { defineConfig } from 'vite';
import { moduleEngines } from './tools/build/engines.ts';
import { picturesPlugin } from './tools/build/pictures.ts';

/** Serves the elements from their source, as the element tests do. `tools/build.ts` makes `dist/`. */
export default defineConfig({
  plugins: [moduleEngines(), picturesPlugin()],
  logLevel: 'warn',
  // Every dependency is an ES module, and finding one late would reload a page in mid-test.
  optimizeDeps: { noDiscovery: true },
  server: { host: 'localhost', watch: null },
});
