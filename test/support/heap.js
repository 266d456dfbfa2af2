async function takeSnapshot(devtools) {
  let text = '';
  const append = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);
  return JSON.parse(text);
}

/** Unpacks a snapshot into its objects, the root first, each with those that it keeps alive. */
function objectsOf({ snapshot: { meta }, nodes, edges, strings }) {
  const width = meta.node_fields.length;
  const field = (index, name) => nodes[index * width + meta.node_fields.indexOf(name)];
  let edge = 0;
  return Array.from({ length: nodes.length / width }, (_, index) => {
    const holds = [];
    for (let left = field(index, 'edge_count'); left > 0; left--, edge += meta.edge_fields.length)
      if (meta.edge_types[0][edges[edge]] !== 'weak') holds.push(edges[edge + 2] / width);
    return {
      name: strings[field(index, 'name')],
      type: meta.node_types[0][field(index, 'type')],
      holds,
    };
  });
}

/** The shortest chain of references that keeps an element with this tag in Chromium's memory. */
export async function whatHolds(devtools, tag) {
  const objects = objectsOf(await takeSnapshot(devtools));
  const chains = new Map([[0, 'root']]);
  for (const [index, chain] of chains) {
    const { name, type, holds } = objects[index];
    // A string is named by its text, which may be the element's markup.
    if (name.startsWith(`<${tag}`) && !type.endsWith('string')) return chain;
    for (const held of holds)
      if (!chains.has(held)) chains.set(held, `${chain} → ${objects[held].name.slice(0, 60)}`);
  }
  return 'nothing any longer';
}
