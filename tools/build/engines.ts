import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { bundle, type Bundle } from './bundle.ts';

const PREFIX = 'virtual:engine/';

/** Two games' engines differ in name, so one script can be the worker of any of its games. */
export function workerName(game: string): string {
  return `parlour:${game}`;
}

/** An engine as the text of one function that takes a port and refers to nothing outside itself. */
export async function buildEngine(entry: string): Promise<Bundle> {
  const { code, modules } = await bundle(entry);
  return { code: `function(port){"use strict";${code.trim()}\nreturn bundle(port)}`, modules };
}

/** Resolves `virtual:engine/<game>` to a module that `write` makes from the game's `worker.ts`. */
export function enginePlugin(write: (game: string, entry: string) => Promise<string>): Plugin {
  const entries = new Map<string, string>();
  return {
    name: 'parlour:engines',
    resolveId(id, importer) {
      if (!id.startsWith(PREFIX) || !importer) return undefined;
      const game = id.slice(PREFIX.length);
      const entry = join(dirname(importer), '../../workers', game, 'worker.ts');
      if (!existsSync(entry)) this.error(`${id} needs the file ${entry}`);
      entries.set(`\0${id}`, entry);
      return `\0${id}`;
    },
    load(id) {
      const entry = entries.get(id);
      return entry && write(id.slice(PREFIX.length + 1), entry);
    },
  };
}

/**
 * The form for ES modules. A consumer's bundler may rewrite a function and break it, so the engine
 * is held as a string, with a lazy import for pages that allow no worker.
 */
export function moduleEngines(notices: (modules: string[]) => string = () => ''): Plugin {
  return enginePlugin(async (game, entry) => {
    const { code, modules } = await buildEngine(entry);
    return `export default {
      name: ${JSON.stringify(workerName(game))},
      workerText: () => ${JSON.stringify(`${notices(modules)}(${code})(self)`)},
      load: async () => (await import(${JSON.stringify(entry)})).default,
    };`;
  });
}
