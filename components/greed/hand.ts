import type { Choice } from '../../workers/greed/contract.js';
import { personToMove, sameDice, type GreedShell, type GreedView } from './shell.js';
import { PICK } from './sounds.js';

/** What a person does at the table: picks dice, and then rolls or banks. */
export class Hand {
  /** The dice picked from a throw that waits for a choice. Nothing is sent until the next move. */
  picked: readonly number[] = [];
  #moves = Promise.resolve();

  constructor(private readonly shell: GreedShell) {}

  /** Starts with all that scores, so that one press is enough to play on. */
  reset({ choices }: GreedView): void {
    this.picked = choices[0]?.dice ?? [];
  }

  isChoosing(view: GreedView): boolean {
    return view.choices.length > 0 && personToMove(this.shell, view);
  }

  /** Where the turn stands with the dice as they are picked. Undefined if they cannot be kept. */
  course(view: GreedView): Choice | undefined {
    if (this.isChoosing(view)) return view.choices.find(({ dice }) => sameDice(dice, this.picked));
    const { diceLeft, canRoll, canBank, lastThrow } = view;
    const combinations = lastThrow?.combinations ?? [];
    return { dice: [], points: 0, combinations, diceLeft, canRoll, canBank };
  }

  /** A die moves together with its like where it could not score without them. */
  toggle(die: number): void {
    const { view } = this.shell;
    if (!view || !this.isChoosing(view)) return;
    const moved = (dice: number[]) => {
      const others = this.picked.filter((picked) => !dice.includes(picked));
      return this.picked.includes(die) ? others : [...others, ...dice];
    };
    const alike = this.#showing(view.lastThrow?.dice[die]);
    const legal = [moved([die]), moved(alike)].find((picked) =>
      view.choices.some(({ dice }) => sameDice(dice, picked)),
    );
    this.#pick(legal ?? moved([die]));
  }

  /** Puts back one die of a face or, where none is picked, picks them all. */
  toggleFace(face: number): void {
    const { view } = this.shell;
    const alike = this.#showing(face);
    const picked = alike.find((die) => this.picked.includes(die));
    if (!view || !this.isChoosing(view)) return;
    if (picked === undefined) {
      const most = view.choices[0]?.dice ?? [];
      this.#pick([...this.picked, ...alike.filter((die) => most.includes(die))]);
    } else this.toggle(picked);
    const faces = this.picked.map((die) => view.lastThrow?.dice[die]).join(', ');
    this.shell.notices.narrate(this.shell.t(faces ? 'picked' : 'error.keep-first', { faces }));
  }

  /** Presses wait their turn, so a fast one is neither lost nor played for the wrong seat. */
  play(type: 'roll' | 'bank'): void {
    this.#moves = this.#moves.then(() => this.#play(type));
  }

  async #play(type: 'roll' | 'bank'): Promise<void> {
    const { shell } = this;
    const { view } = shell;
    const course = view && personToMove(shell, view) && this.course(view);
    if (!course || (type === 'bank' && !course.canBank)) return;
    shell.preferences.set('taught', true);
    const { dice, canRoll } = course;
    if (dice.length > 0 && !(await shell.act({ type: 'keep', dice }))) return;
    if (canRoll) await shell.act({ type });
  }

  #showing(face: number | undefined): number[] {
    const dice = this.shell.view?.lastThrow?.dice ?? [];
    return dice.flatMap((shown, die) => (shown === face ? [die] : []));
  }

  #pick(dice: number[]): void {
    this.picked = dice;
    this.shell.sound.play(PICK);
    this.shell.refresh();
  }
}
