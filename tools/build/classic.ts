import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { writeOutput } from '../project.ts';
import { bundle } from './bundle.ts';
import { buildEngine, enginePlugin, workerName } from './engines.ts';
import { noticesFor } from './notices.ts';
import { picturesPlugin } from './pictures.ts';
import { tightTemplates } from './templates.ts';

const LIT_GLOBALS =
  /(?:\b\w+\.)?\b(litHtmlVersions|litElementVersions|reactiveElementVersions|litPropertyMetadata)\b/g;

/** Lit keeps a few records on `window`. A bundled copy keeps them to itself. */
function privateLitGlobals(): Plugin {
  return {
    name: 'parlour:private-lit-globals',
    transform: (code, id) =>
      /node_modules\/@?lit/.test(id)
        ? { code: code.replace(LIT_GLOBALS, 'parlourScript.$1'), map: null }
        : undefined,
  };
}

/** Without this, a page served as GBK would garble the Chinese. */
function toAscii(code: string): string {
  return code.replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * The file is a worker's script when it finds no document, and the page's otherwise. It offers its
 * own URL as a worker only under its own name: joined with a site's other scripts by an optimiser,
 * it would run those in the worker too. A second copy stops before Lit asks again for its policy.
 */
function wrap(fileName: string, engines: Map<string, string>, page: string): string {
  const table = [...engines].map(([game, code]) => `${JSON.stringify(workerName(game))}:${code}`);
  const tags = [...engines.keys()].map((game) => `${game}-game`);
  const ownName = new RegExp(`/${basename(fileName, '.js')}([-.][\\w.-]+)?\\.js([?#]|$)`);
  return `;(function(){"use strict";var parlourScript={engines:{${table.join(',')}}};
if(typeof document>"u"){if(typeof self<"u")parlourScript.engines[self.name]?.(self);return}
if(${JSON.stringify(tags)}.every(tag=>customElements.get(tag)))return;
if(${String(ownName)}.test(document.currentScript?.src))parlourScript.url=document.currentScript.src;
${page}
})();
`;
}

/** Writes a stand-alone script: elements and engines in one file that makes no further request. */
export async function buildClassic(entry: string, outFile: string): Promise<void> {
  const engines = new Map<string, string>();
  const engineModules: string[] = [];
  const sharedFunctions = enginePlugin(async (game, engineEntry) => {
    const { code, modules } = await buildEngine(engineEntry);
    engines.set(game, code);
    engineModules.push(...modules);
    const name = JSON.stringify(workerName(game));
    return `const main = parlourScript.engines[${name}];
      export default { name: ${name}, scriptUrl: parlourScript.url, workerText: () => '(' + main + ')(self)', load: async () => main };`;
  });
  const page = await bundle(entry, [
    tightTemplates(),
    sharedFunctions,
    picturesPlugin(),
    privateLitGlobals(),
  ]);
  const sorted = new Map([...engines].sort(([a], [b]) => a.localeCompare(b)));
  writeOutput(
    outFile,
    toAscii(noticesFor([...page.modules, ...engineModules]) + wrap(outFile, sorted, page.code)),
  );
}
