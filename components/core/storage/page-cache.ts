/**
 * WebKit freezes a page for its back button even in the middle of a transaction, which then keeps
 * every other page of the site from the database. So none may be open or begin while a page is frozen.
 */

const freezing = new Set<() => void>();
let awake: Promise<unknown> | undefined;

function freeze({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  awake = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const letGo of freezing) letGo();
}

/** Resolves at once, or when a frozen page is shown again. */
export async function pageAwake(): Promise<void> {
  addEventListener('pagehide', freeze);
  await awake;
}

/** Calls `letGo` if the page is frozen before the result is called. */
export function beforeFreezing(letGo: () => void): () => void {
  freezing.add(letGo);
  return () => freezing.delete(letGo);
}
