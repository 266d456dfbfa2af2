import { html, nothing } from 'lit';
import { icon, icons, select, SPEEDS } from '../../core/index.js';
import { marks, token } from '../art.js';
import type { Context } from '../context.js';
import { button, buttons, choose, type Choice } from '../controls.js';
import type { Windows } from '../dialogs/windows.js';
import type { Hold } from '../hold.js';
import type { Previews } from '../previews.js';
import type { Director } from '../show/director.js';
import type { Journal } from '../show/journal.js';
import { answersTo } from './answers.js';
import { promptFor } from './prompt.js';

interface Parts {
  readonly director: Director;
  readonly journal: Journal;
  readonly hold: Hold;
  readonly windows: Windows;
  readonly previews: Previews;
}

interface Tool extends Choice {
  readonly key: string;
  readonly mark: string;
}

/** The prompt, the buttons that answer it, and the tools that are always at hand. */
export class Desk {
  constructor(
    private readonly context: Context,
    private readonly parts: Parts,
  ) {}

  render(): unknown {
    const { context } = this;
    const tool = (choice: Tool) =>
      button(context, { ...choice, look: 'tool', face: html`${icon(choice.mark)}${choice.label}` });
    return html`<div class="desk" part="desk">
      <div class="call" part="call">${this.#call()}</div>
      <div class="tools">${this.#tools().map(tool)}</div>
      <div class="choices" ?hidden=${context.shell.replaying}>
        ${this.#paceShown ? this.#pace() : nothing}${buttons(context, this.#choices())}
      </div>
    </div>`;
  }

  /** Uses the tool that has this letter. Returns false if none has. */
  useKey(key: string): boolean {
    const tool = this.#tools().find((candidate) => candidate.key === key.toLowerCase());
    if (tool) choose(this.context, tool);
    return tool !== undefined;
  }

  /** Whether the next move is a computer's. A person whose throw it is need not wait for held ones. */
  get #computersNext(): boolean {
    const { shell, view, people } = this.context;
    const personDecides = view.deciding !== null && people.includes(view.deciding);
    return shell.computerToMove && !(personDecides && shell.computers.held);
  }

  get #paceShown(): boolean {
    return this.context.live && this.#computersNext;
  }

  #call(): unknown {
    const { context } = this;
    const { director, journal } = this.parts;
    const { decision } = context.view;
    if (director.busy || !decision) return html`<p>${context.shorten(journal.latest)}</p>`;
    const prompt = this.#waitingFor() ?? promptFor(context, decision);
    return html`${token(decision.player)}
      <p>${context.shorten(prompt)}</p>`;
  }

  /** What stands between a decision and its answer, if anything. */
  #waitingFor(): string | undefined {
    const { say, shell, view, actor, simple } = this.context;
    if (!this.#computersNext) return undefined;
    if (shell.computers.held)
      return say(simple || actor === undefined ? 'prompt.waiting' : 'prompt.held');
    return view.deciding === actor ? say('prompt.computers-first') : undefined;
  }

  #choices(): (Choice | false)[] {
    const { context } = this;
    const { say, shell, view } = context;
    const { director, hold } = this.parts;
    if (!context.live || !view.decision) return [];
    const skip = (label: string, does: () => void) => [
      { label, face: html`${label}${icon(marks.skip)}`, does, main: true, look: 'button' },
    ];
    if (!this.#computersNext) {
      return director.busy
        ? skip(say('do.skip'), () => director.skip())
        : answersTo(context, view.decision, this.parts);
    }
    if (shell.computers.held)
      return [{ label: say('do.carry-on'), does: () => (hold.wanted = false), main: true }];
    return skip(say(context.people.length > 0 ? 'do.skip-to-me' : 'do.skip-to-end'), () => {
      hold.wanted = false;
      shell.computers.hurried = true;
      director.skip();
    });
  }

  #pace(): unknown {
    const { say, shell } = this.context;
    const speeds = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];
    return select(
      speeds.map((value) => ({ value, label: say(`settings.speed.${value}`) })),
      shell.preferences.get('speed', 'normal'),
      (speed) => shell.preferences.set('speed', speed),
      say('pace'),
    );
  }

  #tools(): Tool[] {
    const { say, actor, live, simple, seats, people } = this.context;
    const { windows, hold } = this.parts;
    const forPerson = (open: (seat: number) => unknown) => ({
      does: () => actor !== undefined && open(actor),
      why: actor === undefined ? say('no-person') : undefined,
    });
    const tools: (Tool | false)[] = [
      live &&
        !simple && {
          key: 'd',
          mark: marks.deeds,
          label: say('deeds'),
          ...forPerson((seat) => windows.deeds(seat)),
        },
      live &&
        !simple && {
          key: 't',
          mark: marks.trade,
          label: say('trade'),
          ...forPerson((seat) => windows.trade(seat)),
        },
      live && {
        key: 'h',
        mark: icons.bulb,
        label: say('hint'),
        ...forPerson((seat) => windows.hint(seat)),
      },
      { key: 'l', mark: marks.log, label: say('log'), does: () => windows.log() },
      live &&
        people.length < seats.length && {
          key: 'w',
          mark: icons.pause,
          label: say('hold'),
          pressed: hold.wanted,
          does: () => (hold.wanted = !hold.wanted),
        },
    ];
    return tools.filter((tool) => tool !== false);
  }
}
