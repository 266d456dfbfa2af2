export interface Notice {
  /** A function, so that the notice follows the language. */
  text(): string;
  readonly tone?: 'error' | 'info';
  /** A notice with a topic stays until it is dismissed or withdrawn, and replaces its like. */
  readonly topic?: string;
  readonly action?: { label(): string; run(): void };
}

const READING_MS = { perCharacter: 70, least: 3500 };
const LINES_NARRATED = 6;

/** What the element tells the player: notices to see, and narration for a screen reader. */
export class Notices {
  shown: Notice[] = [];
  narration: { text: string }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  show(notice: Notice): void {
    this.shown = [...this.shown.filter(({ topic }) => topic !== notice.topic), notice];
    if (!notice.topic) {
      clearTimeout(this.#timer);
      const ms = Math.max(READING_MS.least, notice.text().length * READING_MS.perCharacter);
      this.#timer = setTimeout(() => this.withdraw(undefined), ms);
    }
    this.changed();
  }

  /** Takes down the notice on a topic, or the passing one that has none. */
  withdraw(topic: string | undefined): void {
    if (!this.shown.some((notice) => notice.topic === topic)) return;
    this.shown = this.shown.filter((notice) => notice.topic !== topic);
    if (!topic) clearTimeout(this.#timer);
    this.changed();
  }

  /** Says something in the live region. */
  narrate(text: string): void {
    this.narration = [...this.narration.slice(1 - LINES_NARRATED), { text }];
    this.changed();
  }
}
