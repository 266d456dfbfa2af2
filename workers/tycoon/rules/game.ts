import type { Game, Position } from '../../core/rules/index.js';
import { spec, type Tycoon } from '../contract.js';
import { boardSchema } from './board/parse.js';
import { advise } from './computer/advice.js';
import { findFault, findLayoutFault } from './faults.js';
import { legalActions } from './legal.js';
import { standings, timeLeft } from './play/ending.js';
import { apply, check } from './play/moves.js';
import { awaited, beforeThrow, deciding } from './play/pending.js';
import { playerAt, playOf } from './play/play.js';
import { actionSchema, positionSchema, stateSchema } from './schemas.js';
import { checkOptions, setup } from './setup.js';
import type { State } from './state.js';
import { view } from './view.js';

/** Scores are counted at `scale: 1`, and not at all from a prepared position or another board. */
function result(position: Position<Tycoon, State>) {
  const play = playOf(position);
  const { options } = play;
  const best = standings(play).find(({ player }) => playerAt(play, player).bot === null);
  const counts = best && best.outInRound === null && !options.position && !options.board;
  return { won: best?.rank === 1, score: counts ? Math.round(best.assets / options.scale) : null };
}

export const tycoon: Game<Tycoon, State> = {
  spec,
  revision: 1,
  actionSchema,
  stateSchema,
  dataSchemas: { board: boardSchema, position: positionSchema },

  checkOptions,
  setup,
  check: (position, action) => check(playOf(position), action),
  apply: (position, action) => apply(playOf(position), action),

  isOver: ({ state }) => state.ending !== null,
  deciding: ({ state }) => deciding(state),
  view: (position) => view(playOf(position)),
  result,
  legalActions: (position, player) => legalActions(playOf(position), player),
  suggest: (position, thinker) => advise(playOf(position), thinker)?.action ?? null,

  computers: ({ state }) => state.players.map(({ bot }) => bot ?? undefined),
  invitesInterruption: ({ state }) => awaited(state) === 'throw' && beforeThrow(state),
  clock: {
    applies: ({ minutes }) => minutes !== null,
    runs: (position) => timeLeft(playOf(position)) !== 0,
    interval: 1000,
  },
  findFault: (position) => findLayoutFault(position.state.homes) ?? findFault(playOf(position)),
};
