import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../project.ts';

export const TARGET = 'es2022';

export interface Bundle {
  /** A script that declares one variable, `bundle`, holding the entry's exports. */
  code: string;
  /** The files that went into it. */
  modules: string[];
}

/** Bundles an entry with all that it imports, minified, in memory. */
export async function bundle(entry: string, plugins: Plugin[] = []): Promise<Bundle> {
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
      lib: { entry, formats: ['iife'], name: 'bundle' },
      rolldownOptions: { output: { comments: false } },
    },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return { code: output[0].code, modules: output[0].moduleIds };
}
