import { html, nothing } from 'lit';
import type { Choice, Coaching, Prospect, Review } from '../../workers/greed/contract.js';
import { personToMove, sameDice, type GreedShell, type GreedView } from './shell.js';
import { facesOf, percent } from './wording.js';

/** While it is switched on, asks the engine about each decision, and then about the whole game. */
export class Coach {
  /** Undefined until the engine has answered, and null where it has no answer. */
  review: Review | null | undefined;
  #coaching: Coaching | null | undefined;
  #askedAbout: GreedView | undefined;

  constructor(private readonly shell: GreedShell) {}

  get on(): boolean {
    return this.shell.preferences.get('coach', false);
  }

  toggle(): void {
    this.shell.preferences.set('coach', !this.on);
  }

  /** Called after every render. */
  follow(): void {
    const { shell } = this;
    const { view } = shell;
    if (!this.on || !view || view === this.#askedAbout) return;
    this.#askedAbout = view;
    this.#coaching = this.review = undefined;
    if (!shell.replaying) void this.#ask(view).then(shell.refresh);
  }

  /** The risk of the next throw, and the best move. */
  advice(view: GreedView, course: Choice): unknown {
    const { shell } = this;
    if (!this.on || view !== shell.view || !personToMove(shell, view)) return undefined;
    const prospect = this.#prospect(view, course);
    if (!prospect) return shell.t('coach.thinking');
    return html`<b>${this.#best(view, course.dice)}</b> <span>${this.#risk(prospect)}</span>`;
  }

  /** The chance of winning after a move, for its button. */
  chance(view: GreedView, course: Choice, move: 'roll' | 'bank' | 'worth'): unknown {
    const chance = this.#prospect(view, course)?.[move];
    return typeof chance === 'number' ? html`<small>${this.#toWin(chance)}</small>` : nothing;
  }

  async #ask(view: GreedView): Promise<void> {
    const { shell } = this;
    // The engine may have been replaced in the meantime, and then a new view asks again.
    if (view.status === 'over') {
      const review = await shell.query('review').catch(() => null);
      if (view === shell.view) this.review = review;
    } else if (personToMove(shell, view)) {
      const coaching = await shell.query('coach').catch(() => null);
      const best = coaching?.prospects[0];
      if (view !== shell.view || !best) return;
      this.#coaching = coaching;
      shell.notices.narrate(`${this.#best(view)} ${this.#risk(best)}`);
    }
  }

  #prospect(view: GreedView, { dice }: Choice): Prospect | undefined {
    if (!this.on || view !== this.#askedAbout) return undefined;
    return this.#coaching?.prospects.find(({ keep }) => sameDice(keep, dice));
  }

  /** Names the dice to keep, unless they are the ones already picked. */
  #best({ lastThrow }: GreedView, picked: readonly number[] = []): string {
    const { keep, roll, worth } = this.#coaching?.prospects[0] as Prospect;
    const move = worth === roll ? 'roll' : 'bank';
    const faces = facesOf(lastThrow?.dice, keep);
    const key =
      `coach.${faces === facesOf(lastThrow?.dice, picked) ? '' : 'keep-'}${move}` as const;
    return this.shell.t(key, { faces, chance: percent(this.shell, worth) });
  }

  #risk({ roll, risk }: Prospect): string {
    return roll === null ? '' : this.shell.t('coach.risk', { chance: percent(this.shell, risk) });
  }

  #toWin(chance: number): string {
    const key = this.#coaching?.estimate ? 'coach.estimate' : 'coach.exact';
    return this.shell.t(key, { chance: percent(this.shell, chance) });
  }
}
