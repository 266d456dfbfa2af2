import { pathToFileURL } from 'node:url';
import type { GameSpec } from '../../workers/core/contract.ts';
import { GAMES, inProject } from '../project.ts';

/** Every game's description, from which the manifest and the WordPress plugin are made. */
export function loadSpecs(): Promise<GameSpec[]> {
  return Promise.all(
    GAMES.map(async (game) => {
      const contract = (await import(
        pathToFileURL(inProject('workers', game, 'contract.ts')).href
      )) as { spec: GameSpec };
      return contract.spec;
    }),
  );
}
