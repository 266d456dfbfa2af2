import type { Context } from './context.js';

/** Stops the computers at the next moment when anyone may build: before a throw that is not an extra one. */
export class Hold {
  #wanted = false;

  constructor(private readonly context: Context) {}

  get wanted(): boolean {
    return this.#wanted;
  }

  set wanted(wanted: boolean) {
    this.#wanted = wanted;
    if (wanted) this.context.shell.computers.hurried = false;
    this.follow();
  }

  /** Called for each new view. Between throws the computers go on, so they still answer offers. */
  follow(): void {
    const { shell, view } = this.context;
    shell.computers.held = this.#wanted && view.decision?.type === 'throw' && !view.decision.again;
  }
}
