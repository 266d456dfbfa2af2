import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

export const PICTURES_SUFFIX = '?pictures';
const SET = '@iconify-json/fluent-emoji-flat/icons.json';

interface IconSet {
  icons: Partial<Record<string, { body: string }>>;
}

/** Styles become attributes because a strict CSP blocks them, and ids are kept apart by name. */
function shrink(name: string, body: string): string {
  const { data } = optimize(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`,
    {
      multipass: true,
      floatPrecision: 1,
      plugins: [
        'preset-default',
        'convertStyleToAttrs',
        { name: 'prefixIds', params: { prefix: name } },
      ],
    },
  );
  return data.replace(/^<svg[^>]*>|<\/svg>$/g, '').replaceAll('"', "'");
}

/** Turns `names.json?pictures`, a list of Fluent Emoji names, into their drawings: by name, or `inOrder`. */
export function picturesPlugin(): Plugin {
  return {
    name: 'parlour:pictures',
    enforce: 'pre',
    async resolveId(id, importer) {
      if (!id.endsWith(PICTURES_SUFFIX)) return undefined;
      const list = await this.resolve(id.slice(0, -PICTURES_SUFFIX.length), importer);
      // The added ending keeps vite's own JSON plugin off the module.
      return list ? `\0${list.id}.js${PICTURES_SUFFIX}` : undefined;
    },
    load(id) {
      if (!id.startsWith('\0') || !id.endsWith(PICTURES_SUFFIX)) return undefined;
      const list = id.slice(1, -`.js${PICTURES_SUFFIX}`.length);
      const { icons } = createRequire(import.meta.url)(SET) as IconSet;
      const names = JSON.parse(readFileSync(list, 'utf8')) as string[];
      const drawings = names.map((name) =>
        shrink(
          name,
          icons[name]?.body ?? this.error(`${list}: there is no picture called ${name}`),
        ),
      );
      const byName = Object.fromEntries(names.map((name, index) => [name, drawings[index]]));
      return `export default ${JSON.stringify(byName)};
        export const inOrder = ${JSON.stringify(drawings)};`;
    },
  };
}
