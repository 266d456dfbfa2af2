import type { EventOf } from '../../workers/core/contract.js';
import type { Greed, GreedEvent } from '../../workers/greed/contract.js';
import { tumble } from './dice.js';
import type { GreedShell, GreedView } from './shell.js';
import { BUST, chime, COINS, rattle } from './sounds.js';
import { narration } from './wording.js';

/** One step of a presentation, which yields whatever has to end before the next. */
type Steps = Generator<Promise<unknown>, void>;

const isNews = ({ type }: GreedEvent) => type === 'final-round' || type === 'quit';

/** Plays out what happened, holding back the scores and the next turn until the dice have landed. */
export class Show {
  /** What to draw in place of the view while something plays out. */
  scene: GreedView | undefined;
  /** False while the dice are in the air. */
  landed = true;
  /** What the whole table should know. It stays until the next move, unless it is late or hides dice to pick. */
  news: GreedEvent | undefined;
  /** News that is still to be put up. If a quick player cuts its move short, it follows the next. */
  #untold: GreedEvent | undefined;
  #latest: GreedView | undefined;
  /** The presentation under way, so that one that has been cut short knows to stop. */
  #showing: Steps | undefined;

  constructor(private readonly shell: GreedShell) {}

  reset(view: GreedView): void {
    this.skip();
    this.#latest = view;
  }

  /** Goes straight to the end of what is being shown. */
  skip(): void {
    this.scene = this.news = this.#untold = this.#showing = undefined;
    this.landed = true;
  }

  async present(events: EventOf<Greed>[], view: GreedView): Promise<void> {
    const { shell } = this;
    const before = this.#latest ?? view;
    const played = events.filter((event) => 'player' in event);
    const overdue = view.status === 'over' ? undefined : this.#untold;
    this.reset(view);
    this.#untold = played.find(isNews) ?? overdue;
    // The last throw must have come to rest before its dice are used again.
    shell.motion.finish();
    if (played.length > 0)
      shell.notices.narrate(played.map((event) => narration(shell, view, event)).join(' '));

    const showing = (this.#showing = this.#steps(played, before, view));
    for (const step of showing) {
      await step;
      // A newer move cuts this one short, and takes over the scene.
      if (this.#showing !== showing) return;
    }
    this.scene = undefined;
  }

  *#steps(events: GreedEvent[], before: GreedView, view: GreedView): Steps {
    const { shell } = this;
    const { lastThrow, ending } = view;
    const tumbling = { ...before, choices: [], ending: null };
    // The turn is seen to its end before the dice pass on, with no moves left to offer.
    let scene = { ...tumbling, lastThrow, canRoll: false, canBank: false };
    for (const event of events) {
      switch (event.type) {
        case 'rolled':
          this.landed = false;
          yield this.#draw({
            ...tumbling,
            lastThrow: lastThrow && { ...lastThrow, kept: [], combinations: [] },
          });
          shell.sound.play(rattle(event.dice.length));
          yield tumble(shell);
          this.landed = true;
          // Where dice are chosen, the good news comes as they land, and not with the next press.
          if (view.choices[0]) {
            yield this.#draw(view);
            this.#cheer(view.choices[0].points);
          }
          break;
        case 'kept':
          scene = { ...scene, turnScore: event.turnScore, diceLeft: event.diceLeft };
          yield this.#draw(ending ? scene : view);
          if (shell.options?.chooseDice) break;
          this.#cheer(event.points);
          if (ending) yield shell.motion.wait(900);
          break;
        case 'hot-dice':
          shell.effects.burst(shell.find('.ribbon'), '#ff922b', 16);
          break;
        case 'banked':
        case 'bust':
        case 'short':
          yield this.#draw({ ...scene, ending });
          yield this.#endTurn(event.type === 'banked', event.player, scene.turnScore);
      }
    }
    this.news = this.#untold;
    this.#untold = undefined;
    if (!this.news || view.status === 'over') return;
    yield this.#draw(view);
    yield shell.motion.wait(1500);
    if (view.choices.length > 0 || !events.some(isNews)) this.news = undefined;
  }

  #draw(scene: GreedView): Promise<void> {
    this.scene = scene;
    return this.shell.refreshed();
  }

  #cheer(points: number): void {
    const { sound, motion, effects } = this.shell;
    const total = this.shell.find('.turn-score b');
    sound.play(chime(points));
    void motion.animate(total, { scale: [1.5, 1] }, { duration: 350 });
    if (points >= 500) effects.burst(total);
  }

  #endTurn(banked: boolean, player: number, points: number): Promise<void> {
    const { shell } = this;
    const { sound, motion, effects, words } = shell;
    const from = shell.find('.turn-score b');
    sound.play(banked ? COINS : BUST);
    if (banked) {
      const to = shell.find(`.player:nth-child(${player + 1}) .total`);
      void effects.float(`+${words.number(points)}`, from, { to });
    } else if (points > 0) {
      void effects.float(`−${words.number(points)}`, from, { tone: 'loss' });
      const shake = { translate: ['0', '-7px', '6px', '-3px', '0'] };
      void motion.animate(shell.find('.mat'), shake, { duration: 380 });
    }
    return motion.wait(banked ? 850 : 1100);
  }
}
