export interface ComputersOwner {
  /** Whether a computer has a move, and nothing on screen stands in its way. */
  mayMove(): boolean;
  /** Milliseconds to leave before the move, so that the last one can be taken in. */
  delay(): number;
  move(): Promise<void>;
  changed(): void;
}

/** Paces the computer players. The engine chooses their moves; this only says when. */
export class Computers {
  #held = false;
  #hurried = false;
  #moving = false;
  #failed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly owner: ComputersOwner) {}

  /** While true, no computer moves. */
  get held(): boolean {
    return this.#held;
  }

  set held(held: boolean) {
    this.#held = held;
    this.owner.changed();
  }

  /** While true, computers move with no pause. It goes back to false when none has a move. */
  get hurried(): boolean {
    return this.#hurried;
  }

  set hurried(hurried: boolean) {
    this.#hurried = hurried;
    this.#cancel();
    this.owner.changed();
  }

  /** Called for each new position. */
  reconsider(computerToMove: boolean, anotherGame: boolean): void {
    if (!computerToMove || anotherGame) this.#hurried = false;
    if (anotherGame) this.#held = this.#failed = false;
  }

  /** Called whenever anything that `mayMove` depends on may have changed. */
  schedule(): void {
    if (this.#held || this.#moving || this.#failed || !this.owner.mayMove()) this.#cancel();
    else
      this.#timer ??= setTimeout(() => void this.#move(), this.#hurried ? 0 : this.owner.delay());
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #move(): Promise<void> {
    this.#timer = undefined;
    this.#moving = true;
    // A move that faults would fault again, so it is reported once rather than tried for ever.
    await this.owner.move().catch(() => (this.#failed = true));
    this.#moving = false;
    this.schedule();
  }
}
