import { rulesLibrary } from '../../../../../workers/core/rules/index.js';
import { pig } from './game.js';

export const { createGame, loadGame, verify } = rulesLibrary(pig);
