/** What the Lianliankan engine and its element both know. */
export * from './contract/spec.js';
export * from './contract/types.js';
