import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { bundle } from './bundle.ts';

const PREFIX = 'virtual:engine/';

/** Resolves `virtual:engine/<game>` to a module that `write` makes from the game's `worker.ts`. */
export function enginePlugin(
  write: (name: string, entry: string) => string | Promise<string>,
): Plugin {
  const entries = new Map<string, string>();
  return {
    name: 'parlour:engines',
    resolveId(id, importer) {
      if (!id.startsWith(PREFIX) || !importer) return undefined;
      const entry = join(dirname(importer), '../../workers', id.slice(PREFIX.length), 'worker.ts');
      if (!existsSync(entry)) this.error(`${id} needs the file ${entry}`);
      entries.set(`\0${id}`, entry);
      return `\0${id}`;
    },
    load(id) {
      const entry = entries.get(id);
      return entry && write(engineName(id.slice(PREFIX.length + 1)), entry);
    },
  };
}

/** Names a game's worker, and its chunk in a stand-alone script. */
export function engineName(game: string): string {
  return `parlour-${game}`;
}

/**
 * The form for ES modules. A consumer's bundler may rewrite a function and break it, so the engine
 * is held as a string, with a lazy import for pages that allow no worker.
 */
export function moduleEngines(included: (modules: string[]) => void = () => undefined): Plugin {
  return enginePlugin(async (name, entry) => {
    const chunks = await bundle({ [name]: entry }, 'iife');
    included(chunks.flatMap(({ moduleIds }) => moduleIds));
    const text = `"use strict";${chunks.map(({ code }) => code).join('')}bundle(self)`;
    return `export default {
      name: ${JSON.stringify(name)},
      workerText: () => ${JSON.stringify(text)},
      load: async () => (await import(${JSON.stringify(entry)})).default,
    };`;
  });
}
