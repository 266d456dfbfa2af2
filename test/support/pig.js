import { buildClassic } from '../../tools/build/classic.ts';
import { inProject } from '../../tools/project.ts';

/** Builds the example game as a stand-alone script, and gives the file's path. */
export async function buildPig() {
  const outFile = inProject('.cache', 'pig.js');
  await buildClassic({
    entry: inProject('test/pig/components/pig/index.ts'),
    engines: { pig: inProject('test/pig/workers/pig/worker.ts') },
    outFile,
  });
  return outFile;
}
