import type { GameEvent } from '../../../workers/breakout/contract.js';
import type { FieldCanvas } from '../canvas.js';
import type { BreakoutShell } from '../shell.js';
import { readGamepads } from './gamepad.js';

const KEY_PUSHES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  KeyA: -1,
  ArrowRight: 1,
  KeyD: 1,
};

/**
 * Carries the mouse, keys and gamepads to the engine. While the ball flies it calls on every frame,
 * which shows the engine that the page is answering, and brings back what there is to hear.
 */
export class Controls {
  /** The steering keys that are down, the latest last. */
  #keys: string[] = [];
  #pad = { push: 0, pressed: false };
  #frame: number | undefined;
  #listening: AbortController | undefined;

  constructor(
    private readonly shell: BreakoutShell,
    private readonly canvas: FieldCanvas,
    private readonly heard: (events: GameEvent[]) => void,
  ) {}

  /** Whether the player is at the table of a game that they can play. */
  get active(): boolean {
    const { view, screen, replaying, dialogs, surroundings } = this.shell;
    const atTable = screen === 'table' && !replaying && !dialogs.top && surroundings.visible;
    return atTable && view?.status !== 'over';
  }

  /** Whether the game is moving by itself. */
  get running(): boolean {
    const { view } = this.shell;
    return this.active && view?.status === 'playing' && view.phase !== 'serve';
  }

  /** What Space and the main button do now. */
  get mainDeed(): 'serve' | 'pause' | 'resume' {
    const { view } = this.shell;
    if (view?.status === 'paused') return 'resume';
    return view?.canServe ? 'serve' : 'pause';
  }

  async doMain(): Promise<void> {
    const { shell, mainDeed: type } = this;
    if (!this.active) return;
    await (type === 'serve'
      ? shell.attempt(shell.query('serve'))
      : this.setPaused(type === 'pause'));
  }

  /** The engine may have got there first, so a refusal only means that there is nothing to do. */
  async setPaused(paused: boolean): Promise<void> {
    await this.shell.play.setPaused(paused).catch(() => undefined);
  }

  /** Moves the paddle under a pointer. */
  point(clientX: number): void {
    const to = this.canvas.across(clientX);
    if (this.active && to !== undefined) this.#steer(to);
  }

  keydown({ code, key, repeat }: KeyboardEvent): boolean {
    if (!this.active) return false;
    if (KEY_PUSHES[code]) {
      if (!this.#keys.includes(code)) this.#setKeys([...this.#keys, code]);
      return true;
    }
    const pauses = key === 'Escape' && this.running;
    if (!pauses && key !== ' ' && code !== 'KeyP') return false;
    if (repeat) return true;
    void (key === ' ' ? this.doMain() : this.setPaused(this.mainDeed !== 'resume'));
    return true;
  }

  /** Starts or stops listening, as the game now needs. */
  sync(): void {
    if (!this.active) return this.stop();
    if (!this.#listening) this.#listen();
    if (this.#frame === undefined && this.#needsFrames()) this.#requestFrame();
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#keys = [];
    this.#pad = { ...this.#pad, push: 0 };
  }

  #listen(): void {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true, passive: true };
    const follow = ({ pointerType, clientX }: PointerEvent) => {
      if (pointerType !== 'touch' && this.running) this.point(clientX);
    };
    const lift = ({ code }: KeyboardEvent) => {
      if (this.#keys.includes(code)) this.#setKeys(this.#keys.filter((held) => held !== code));
    };
    // On the window, so that the mouse still steers outside the element and no key is left down.
    addEventListener('pointermove', follow, options);
    addEventListener('keyup', lift, options);
    addEventListener('blur', () => this.#setKeys([]), { ...options, capture: false });
    addEventListener('gamepadconnected', () => this.sync(), options);
    this.shell.element.addEventListener('focusin', () => this.sync(), options);
  }

  #setKeys(keys: string[]): void {
    this.#keys = keys;
    this.#steer();
    this.sync();
  }

  /** A gamepad has no events, so it is watched between balls too, but only by the game in focus. */
  #needsFrames(): boolean {
    if (this.running || this.#keys.length > 0) return true;
    return this.active && this.shell.element.matches(':focus-within') && !!readGamepads();
  }

  #requestFrame(): void {
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      const pushed = this.#pad.push !== 0;
      if (this.active) this.#readPad();
      const again = this.#needsFrames();
      // The call after the last frame fetches the last sounds.
      if (this.running || this.#push !== 0 || pushed || !again) this.#steer();
      if (again) this.#requestFrame();
    });
  }

  #readPad(): void {
    const pad = readGamepads() ?? { push: 0, pressed: false };
    if (pad.pressed && !this.#pad.pressed) void this.doMain();
    this.#pad = pad;
  }

  get #push(): number {
    return KEY_PUSHES[this.#keys.at(-1) ?? ''] ?? this.#pad.push;
  }

  #steer(to?: number): void {
    // Core reports an engine that has gone; input that it missed is of no use any more.
    this.shell.query('steer', { to, push: this.#push }).then(this.heard, () => undefined);
  }
}
