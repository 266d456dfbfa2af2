import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { EventOf } from '../../workers/core/contract.js';
import type { Greed, Options } from '../../workers/greed/contract.js';
import { icons, type Closing, type MenuItem, type Table } from '../core/index.js';
import { closing } from './closing.js';
import { Coach } from './coach.js';
import { buttons, guide } from './controls.js';
import { coverDice } from './dice.js';
import { felt } from './felt.js';
import { Hand } from './hand.js';
import { help, scoreCard } from './help.js';
import { quitDialog } from './quit.js';
import { scoreboard } from './scoreboard.js';
import type { GreedShell, GreedView } from './shell.js';
import { Show } from './show.js';

export class GreedTable implements Table<Greed> {
  readonly hand: Hand;
  readonly show: Show;
  readonly coach: Coach;

  constructor(readonly shell: GreedShell) {
    this.hand = new Hand(shell);
    this.show = new Show(shell);
    this.coach = new Coach(shell);
  }

  get options(): Options {
    return this.shell.options as Options;
  }

  render(latest: GreedView): unknown {
    const { shell, options } = this;
    const view = this.show.scene ?? latest;
    const course = this.hand.course(view);
    const turnScore = view.turnScore + (course?.points ?? 0);
    return html`<div class="greed">
      ${scoreboard(this, view, turnScore)} ${felt(this, view, course, turnScore)}
      <div class="reminder" aria-hidden="true">
        ${guard([options, shell.words], () => scoreCard(shell, options))}
      </div>
      ${guide(this, view, course)} ${buttons(this, view, course, turnScore)}
    </div>`;
  }

  cover(): unknown {
    return coverDice();
  }

  help(options: Options): unknown {
    return help(this.shell, options);
  }

  closing(view: GreedView): Closing {
    return closing(this, view);
  }

  reset(view: GreedView): void {
    this.hand.reset(view);
    this.show.reset(view);
  }

  present(events: EventOf<Greed>[], view: GreedView): Promise<void> {
    if (events.some(({ type }) => type === 'rolled')) this.hand.reset(view);
    return this.show.present(events, view);
  }

  updated(): void {
    this.coach.follow();
  }

  disconnected(): void {
    this.show.skip();
  }

  keydown({ key, repeat }: KeyboardEvent): boolean {
    const { hand, shell } = this;
    if (shell.view?.status !== 'playing') return false;
    const keys: Partial<Record<string, () => void>> = {
      ' ': () => hand.play('roll'),
      r: () => hand.play('roll'),
      b: () => hand.play('bank'),
      c: () => this.coach.toggle(),
    };
    const picks = this.options.chooseDice && /^[1-6]$/.test(key);
    const run = picks ? () => hand.toggleFace(Number(key)) : keys[key.toLowerCase()];
    if (!repeat) run?.();
    return run !== undefined;
  }

  status({ round, finalRound }: GreedView): string {
    return this.shell.t(finalRound ? 'final-round' : 'round', { round });
  }

  menu(): MenuItem[] {
    const { shell } = this;
    const inPlay = shell.screen === 'table' && shell.view?.status === 'playing' && !shell.replaying;
    const run = () => shell.dialogs.open(quitDialog(shell));
    return inPlay ? [{ icon: icons.flag, label: shell.t('quit.menu'), run }] : [];
  }

  rematch({ first, players }: Options): Partial<Options> {
    return { first: (first + 1) % players.length };
  }

  /** Longest before a choice between rolling and banking, when there is most to take in. */
  computerDelay({ canBank }: GreedView): number {
    return canBank ? 900 : 550;
  }
}
