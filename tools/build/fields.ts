import { transform } from 'esbuild';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { isPageSource } from './bundle.ts';

/**
 * A browser reads a whole class again in order to compile its fields. This sets them in the
 * constructor instead, for which private names must become plain ones. A file with a subclass is
 * left alone, so that an element's insides stay private and no name can clash with an inherited one.
 */
export async function withoutFields(code: string, file: string): Promise<string> {
  const privates: { name: string; start: number; end: number }[] = [];
  const inherits: boolean[] = [];
  new Visitor({
    PrivateIdentifier: (node) => void privates.push(node),
    ClassDeclaration: ({ superClass }) => void inherits.push(superClass !== null),
    ClassExpression: ({ superClass }) => void inherits.push(superClass !== null),
    BinaryExpression({ left }: ESTree.BinaryExpression | ESTree.PrivateInExpression) {
      if (left.type === 'PrivateIdentifier')
        throw new Error(`${file}: "#${left.name} in" would not survive as a plain name`);
    },
  }).visit(parseSync(file, code).program);
  if (inherits.length === 0 || inherits.includes(true)) return code;

  const names = [...new Set(privates.map(({ name }) => name))];
  const units = code.split('');
  for (const { name, start, end } of privates) {
    units.fill('', start, end);
    units[start] = `$${names.indexOf(name).toString(36)}`;
  }
  // Vite's own transform would let a constructor's variable hide one that a field reads.
  const lowered = await transform(units.join(''), {
    loader: 'ts',
    sourcefile: file,
    charset: 'utf8',
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
  return lowered.code;
}

/** For the page's own classes only: the rules run as they are written. */
export function constructorFields(): Plugin {
  return {
    name: 'parlour:constructor-fields',
    enforce: 'pre',
    async transform(code, id) {
      if (!isPageSource(id)) return undefined;
      return { code: await withoutFields(code, id), map: null };
    },
  };
}
