/**
 * Drawing a move, laying it out, painting it and decorating it would together stall a slow phone.
 * These give each a task of its own, so that the page can answer input in between.
 */

interface Scheduler {
  postTask(task: () => void, options: { priority: 'user-blocking' }): Promise<void>;
}

/** Resolves in a new task. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Resolves once what has been drawn so far is on the screen, which in a hidden tab is never. */
export async function afterPaint(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await nextTask();
}

/** Has an element laid out ahead of the next frame, where a browser can run a task that soon. */
export function layOutAhead(element: Element): void {
  const { scheduler } = globalThis as { scheduler?: Partial<Scheduler> };
  void scheduler?.postTask?.(() => element.getBoundingClientRect(), { priority: 'user-blocking' });
}
