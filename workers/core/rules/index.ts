/** What a game's rules build on. */
export type { Clock, Game, LogCodec, Position, Schema, Thinker } from './game.js';
export { rulesLibrary, type Library } from './library.js';
export { at, range, sum } from './lists.js';
export type { Match } from './match.js';
export { resolveOptions } from './options.js';
export * from './random.js';
export { builtOnFirstUse, integer, parse, shorten, skillSchema } from './schema.js';
export type { Verdict } from './verify.js';
