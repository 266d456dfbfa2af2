import type TypeScript from 'typescript';

// The analyzer's own types leave out its two exports.
declare module '@custom-elements-manifest/analyzer' {
  export const ts: typeof TypeScript;
  export function create(input: { modules: TypeScript.SourceFile[] }): unknown;
}
