import type { GameId } from '../../common/games.js';

/** A game as a site owner has set it up. Everything is text, as it will be in an attribute. */
export interface Embedding {
  readonly game: GameId;
  readonly attributes: Readonly<Record<string, string>>;
  /** Values for `--parlour-*` properties, by the rest of their names. */
  readonly colours: Readonly<Record<string, string>>;
}

/** Many servers refuse a longer address. */
export const LONGEST_URL = 8000;

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** JSON reads better between single quotes than with each of its own escaped. */
function attribute([name, value]: [string, string]): string {
  if (value === '') return ` ${name}`;
  const escaped = escapeHtml(value);
  return value.includes('"')
    ? ` ${name}='${escaped.replaceAll("'", '&#39;')}'`
    : ` ${name}="${escaped}"`;
}

export function styleOf({ colours }: Embedding): string {
  return Object.entries(colours)
    .map(([name, colour]) => `--parlour-${name}: ${colour}`)
    .join('; ');
}

function tag(embedding: Embedding): string {
  const { game, attributes } = embedding;
  const style = styleOf(embedding);
  return `<${game}-game${Object.entries({ ...attributes, ...(style && { style }) })
    .map(attribute)
    .join('')}></${game}-game>`;
}

export function scriptSnippet(embedding: Embedding, scriptUrl: string): string {
  return `<script${attribute(['src', scriptUrl])}></script>\n${tag(embedding)}`;
}

export function iframeSnippet(
  { game, attributes, colours }: Embedding,
  siteUrl: string,
  title: string,
): string {
  const url = new URL(
    `embed.html?${String(new URLSearchParams({ game, ...attributes, ...colours }))}`,
    siteUrl,
  );
  const frame = {
    src: url.href,
    title,
    width: '100%',
    height: '600',
    allow: 'fullscreen',
    style: 'border: 0',
  };
  return `<iframe${Object.entries(frame).map(attribute).join('')}></iframe>`;
}

/** WordPress ends a value at a quote and a shortcode at a bracket, so the plugin takes those percent-encoded. */
export function shortcode({ game, attributes, colours }: Embedding): string {
  const encode = (value: string) =>
    value.replace(
      /["'%&<>[\\\]]/g,
      (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  const pairs = Object.entries<string>({ game, ...attributes, ...colours });
  return `[parlour${pairs.map(([name, value]) => ` ${name}="${encode(value || 'true')}"`).join('')}]`;
}

/** A page with the script inside it, which plays from a disk. */
export function singleFile(embedding: Embedding, script: string, title: string): string {
  // Either of these would end or derail the inline script. They occur only in its strings and patterns.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<style>body { max-width: 1100px; margin: 0 auto; --parlour-height: 100dvh; }</style>
</head>
<body>
${tag(embedding)}
<script>${inline}</script>
</body>
</html>
`;
}
