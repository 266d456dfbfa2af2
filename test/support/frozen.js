import { readFileSync } from 'node:fs';
import { inProject } from '../../tools/project.ts';

/** A file as format version 1 wrote it. These files are never edited. */
export function frozen(name) {
  return readFileSync(inProject('test/fixtures/format-1', name), 'utf8');
}
