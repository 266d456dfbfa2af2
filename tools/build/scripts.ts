import { GAMES, inProject } from '../project.ts';
import { buildClassic } from './classic.ts';

/** Writes `dist/<name>.js`, for one game or for `all`. */
export function buildScript(name: string): ReturnType<typeof buildClassic> {
  const games = name === 'all' ? GAMES : [name];
  return buildClassic({
    entry: inProject('components', name === 'all' ? '' : name, 'index.ts'),
    engines: Object.fromEntries(
      games.map((game) => [game, inProject('workers', game, 'worker.ts')]),
    ),
    outFile: inProject('dist', `${name}.js`),
  });
}
