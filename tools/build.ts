/** `npm run build` writes all of `dist/`. `npm run build -- greed` writes one game's script. */
import { buildClassic } from './build/classic.ts';
import { GAMES, inProject } from './project.ts';

const asked = process.argv.slice(2);
for (const game of asked.length > 0 ? asked : GAMES) {
  await buildClassic(inProject('components', game, 'index.ts'), inProject('dist', `${game}.js`));
}
