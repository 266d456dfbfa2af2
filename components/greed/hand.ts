import type { Choice } from '../../workers/greed/contract.js';
import { holds, personToMove, sameDice, type GreedShell, type GreedView } from './shell.js';
import { PICK } from './sounds.js';
import { facesOf } from './wording.js';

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

  /** Where the turn stands with the dice as they are picked. Undefined until some are. */
  course(view: GreedView): Choice | undefined {
    if (this.isChoosing(view)) return view.choices.find(({ dice }) => sameDice(dice, this.picked));
    const { diceLeft, canRoll, canBank, lastThrow } = view;
    const combinations = lastThrow?.combinations ?? [];
    return { dice: [], points: 0, combinations, diceLeft, canRoll, canBank };
  }

  /** A die takes along any others that it must, so that what is picked can always be kept. */
  toggle(die: number): void {
    if (this.picked.includes(die)) this.#putBack(die);
    else this.#pickUp([die]);
  }

  /** Puts back one die of a face or, where none is picked, picks all of them that score. */
  toggleFace(face: number): void {
    const { view } = this.shell;
    const thrown = view?.lastThrow?.dice;
    const alike = view?.choices[0]?.dice.filter((die) => thrown?.[die] === face) ?? [];
    const picked = this.picked.find((die) => thrown?.[die] === face);
    if (picked !== undefined) this.#putBack(picked);
    else if (alike.length > 0) this.#pickUp(alike);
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

  /** Most points first. */
  get #keeps(): number[][] {
    return this.shell.view?.choices.map(({ dice }) => dice) ?? [];
  }

  #putBack(die: number): void {
    const others = this.picked.filter((picked) => picked !== die);
    this.#pick(this.#keeps.find((keep) => holds(others, keep)) ?? []);
  }

  #pickUp(dice: number[]): void {
    const wanted = [...this.picked, ...dice];
    const [fewest] = this.#keeps
      .filter((keep) => holds(keep, wanted))
      .sort((a, b) => a.length - b.length);
    // Under Greed scoring a fourth 2 cannot join three others, and then nothing changes.
    this.#pick(fewest ?? this.picked);
  }

  #pick(dice: readonly number[]): void {
    const { shell } = this;
    const { view } = shell;
    if (!view || !this.isChoosing(view)) return;
    this.picked = dice;
    const faces = facesOf(view.lastThrow?.dice, dice);
    shell.sound.play(PICK);
    shell.notices.narrate(shell.t(faces ? 'picked' : 'error.keep-first', { faces }));
    shell.refresh();
  }
}
