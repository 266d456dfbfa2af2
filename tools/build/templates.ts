import type { Plugin } from 'vite';
import { isPageSource } from './bundle.ts';

function tightenCss(css: string): string {
  return css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replace(/: /g, ':')
    .replace(/;}/g, '}');
}

/**
 * A minifier leaves the inside of templates alone. This strips the indentation from them all, and
 * the comments and spacing from those CSS templates that have no values put into them.
 */
export function tightTemplates(): Plugin {
  return {
    name: 'parlour:tight-templates',
    enforce: 'pre',
    transform(code, id) {
      if (!isPageSource(id)) return undefined;
      const tight = code
        .replace(/\bcss`([^`$]*)`/g, (_, css: string) => `css\`${tightenCss(css)}\``)
        .replace(/\n[ \t]+/g, '\n');
      return { code: tight, map: null };
    },
  };
}
