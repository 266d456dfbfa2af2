const claimed = new WeakMap<Element, string>();

/** The elements with a tag in page order, through open shadow roots too. */
function findAll(root: ParentNode, tag: string): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.localName === tag) return [element];
    return element.shadowRoot ? findAll(element.shadowRoot, tag) : [];
  });
}

/** `save-key`, else the tag, the page's path, and the element's `id` or its order in the page. */
export function saveKeyFor(element: Element, explicit: string | undefined): string {
  if (explicit?.trim()) return explicit.trim();
  const place = `${element.localName}@${location.pathname}#`;
  if (element.id) return place + element.id;

  const peers = findAll(element.ownerDocument, element.localName);
  const taken = new Set(peers.map((peer) => claimed.get(peer)));
  // An element put in ahead of one that is already playing must not take its key.
  let order = Math.max(0, peers.indexOf(element));
  while (taken.has(place + String(order))) order++;
  claimed.set(element, place + String(order));
  return place + String(order);
}
