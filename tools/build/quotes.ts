import { parseSync, Visitor } from 'vite';

/**
 * The minifier puts nearly every string in backticks, which a browser scans more slowly than quotes.
 * This changes the marks round each untagged template that would mean the same in quotes.
 */
export function withPlainQuotes(code: string): string {
  const units = code.split('');
  const tagged = new Set<number>();
  new Visitor({
    TaggedTemplateExpression: ({ quasi }) => void tagged.add(quasi.start),
    TemplateLiteral({ start, end, expressions }) {
      const text = code.slice(start, end);
      if (tagged.has(start) || expressions.length > 0 || /[\n\r]/.test(text)) return;
      const quote = ['"', "'"].find((mark) => !text.includes(mark));
      if (quote) units[start] = units[end - 1] = quote;
    },
  }).visit(parseSync('script.js', code).program);
  return units.join('');
}
