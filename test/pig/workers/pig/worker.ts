import { engine } from '../../../../workers/core/service/index.js';
import { pig } from './rules/game.js';

export default engine(pig);
