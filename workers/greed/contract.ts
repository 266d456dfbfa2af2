/** What Greed's engine and its element both know. */
export * from './contract/spec.js';
export type * from './contract/types.js';
