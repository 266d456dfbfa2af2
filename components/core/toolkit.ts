/** `parlour-games/toolkit`: for pages built round the games, such as an embed builder or an arcade. */
export {
  attributeName,
  checkFileSize,
  fillTemplate,
  GameError,
  listOptions,
  readBoolean,
  readJson,
  readOption,
  readText,
  withDefaults,
  writeOption,
  type GameSpec,
  type GameTypes,
  type OptionSpec,
  type OptionValues,
  type ReplayPosition,
  type SeatInput,
} from '../../workers/core/contract.js';
export type { GameElementClass } from './define.js';
export { icon, icons } from './drawing.js';
export type { GameElement } from './element.js';
export type { GameEventDetails, GameEventMap } from './events.js';
export { download } from './files.js';
export type { Dictionary } from './messages/wording.js';
export { Words, type Dictionaries } from './messages/words.js';
export { digest } from './storage/records.js';
