/** `parlour-games`: registers all four games. */
export * from './breakout/index.js';
export * from './greed/index.js';
export * from './lianliankan/index.js';
export * from './tycoon/index.js';
