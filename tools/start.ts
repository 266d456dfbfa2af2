/** `npm start` builds the arcade and serves it on this machine alone. */
import { preview } from 'vite';
import { buildScript } from './build/scripts.ts';
import { buildSite, SITE } from './build/site.ts';
import { buildWordPressPlugin } from './build/wordpress.ts';
import { GAMES } from './project.ts';

console.log('Building the games…');
for (const game of GAMES) await buildScript(game);
await buildWordPressPlugin();
await buildSite();

const port = Number(process.env.PORT ?? 5173);
const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: SITE },
  preview: { host: 'localhost', port },
});
server.printUrls();
