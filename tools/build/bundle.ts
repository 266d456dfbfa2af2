import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../project.ts';

export const TARGET = 'es2022';

/** Whether a module is our own source for the page, rather than an engine's or a library's. */
export function isPageSource(id: string): boolean {
  return /\/components\/.*\.ts$/.test(id) && !id.includes('/node_modules/lit');
}

/** Bundles entries with all that they import, minified, in memory. */
export async function bundle(
  input: Record<string, string>,
  format: 'iife' | 'cjs',
  plugins: Plugin[] = [],
): Promise<Rolldown.OutputChunk[]> {
  const built = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    mode: 'production',
    // Named here because a dev server's NODE_ENV would otherwise pick Lit's development build.
    resolve: { conditions: ['module', 'browser', 'production'] },
    plugins,
    build: {
      write: false,
      target: TARGET,
      lib: { entry: input, formats: [format], name: 'bundle' },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          comments: false,
          minifyInternalExports: true,
          externalLiveBindings: false,
          entryFileNames: '[name]',
          chunkFileNames: '[hash:6]',
        },
      },
    },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return output.filter((file) => file.type === 'chunk');
}
