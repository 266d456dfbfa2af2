import type { Plugin } from 'vite';
import { inProject } from '../project.ts';
import { ENTRIES } from './modules.ts';

/** Lets the hosts in `demo/` import the package by its name, as any other site would. */
export function packageByName(): Plugin {
  return {
    name: 'parlour:package-by-name',
    enforce: 'pre',
    resolveId(id) {
      const source = id.startsWith('parlour-games/') && ENTRIES[id.slice('parlour-games/'.length)];
      return source ? inProject(source) : undefined;
    },
  };
}
