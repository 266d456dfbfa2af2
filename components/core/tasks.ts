/**
 * Drawing a move, laying it out, painting it and decorating it would together stall a slow phone.
 * These give each a task of its own, so that the page can answer input in between.
 */

interface Scheduler {
  postTask(task: () => void, options: { priority: 'user-blocking' }): Promise<void>;
}

/** Half of the 100 ms without a frame after which Chromium puts one ahead of every other task. */
const RECENT_MS = 50;

let paintedAt = -Infinity;

/** Resolves in a new task. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Resolves once what has been drawn so far is on the screen, which in a hidden tab is never. */
export async function afterPaint(): Promise<void> {
  await new Promise(requestAnimationFrame);
  paintedAt = performance.now();
  await nextTask();
}

/**
 * Resolves in a new task. After a lull it lets a frame go by first, so that the next is not overdue:
 * that would come before `layOutAhead`, and lay out and paint in one task. A frame that is out of
 * sight may never come.
 */
export async function afterRecentFrame(): Promise<void> {
  if (document.hidden) return;
  if (performance.now() - paintedAt < RECENT_MS) return nextTask();
  await Promise.race([afterPaint(), new Promise((resolve) => setTimeout(resolve, RECENT_MS))]);
}

/** Runs a task ahead of the next frame. Gives nothing in a browser that cannot run one that soon. */
export function aheadOfFrame(task: () => void): Promise<void> | undefined {
  const { scheduler } = globalThis as { scheduler?: Partial<Scheduler> };
  return scheduler?.postTask?.(task, { priority: 'user-blocking' });
}

/** Has an element laid out before the frame that would otherwise do so. */
export function layOutAhead(element: Element): void {
  void aheadOfFrame(() => element.getBoundingClientRect());
}
