import { engine } from '../core/service/index.js';
import { lianliankan } from './rules/game.js';

export default engine(lianliankan);
