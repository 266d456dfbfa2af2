import { readFileSync } from 'node:fs';
import { inProject } from '../../tools/project.ts';

/** The code blocks of a Markdown file: all of them, or those under one heading. */
export function examples(file, heading) {
  const text = readFileSync(inProject(file), 'utf8');
  const section = heading
    ? text.split(/^## /m).find((part) => part.startsWith(`${heading}\n`))
    : text;
  if (!section) throw new Error(`${file} has no heading “${heading}”`);
  return [...section.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => code);
}
