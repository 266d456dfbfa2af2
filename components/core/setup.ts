import {
  canonicalJson,
  isRecord,
  listOptions,
  nameSeats,
  withDefaults,
  type GameError,
  type GameSpec,
  type OptionValues,
  type SeatInput,
} from '../../workers/core/contract.js';
import type { Preferences } from './storage/preferences.js';
import { digest, type SaveInfo } from './storage/records.js';

export interface SetupOwner {
  readonly spec: GameSpec;
  readonly preferences: Preferences;
  locked(): boolean;
  offered(): OptionValues;
  defaultName(seat: SeatInput, number: number): string;
  changed(): void;
}

/** The options of the next game: the site's, with the player's own choices laid over them. */
export class Setup {
  #error: GameError | undefined;
  #site: OptionValues = {};
  #origin = '';
  #choices: OptionValues = {};

  constructor(private readonly owner: SetupOwner) {}

  /** Why the next game cannot start as it is set up. */
  get error(): GameError | undefined {
    return this.#error;
  }

  set error(error: GameError | undefined) {
    if (error === this.#error) return;
    this.#error = error;
    this.owner.changed();
  }

  get site(): OptionValues {
    return this.#site;
  }

  /** The player's choices are remembered for as long as the site asks for the same thing. */
  set site(site: OptionValues) {
    const origin = digest(canonicalJson([site.seed, withDefaults(this.owner.spec, site)]));
    if (origin !== this.#origin || Object.keys(this.#choices).length === 0)
      this.#choices = this.#recall(origin);
    this.#site = site;
    this.#origin = origin;
    this.owner.changed();
  }

  /** A digest of the site's options. */
  get origin(): string {
    return this.#origin;
  }

  /** Where the site sets a seed, only a game begun under that seed and those options resumes. */
  admits({ seed, origin }: SaveInfo): boolean {
    const wanted = this.#site.seed as string | number | undefined;
    return wanted === undefined || (seed === String(wanted) && origin === this.#origin);
  }

  /** What the Play button asks for. */
  get request(): OptionValues {
    const { owner } = this;
    return owner.locked() ? this.#site : { ...owner.offered(), ...this.#site, ...this.#choices };
  }

  /** Every option's value, as the form shows it. These are not checked. */
  get values(): OptionValues {
    return withDefaults(this.owner.spec, this.request);
  }

  /** Sets one option; undefined gives it back to the site or the mode. */
  choose(name: string, value: unknown): void {
    const { spec, preferences } = this.owner;
    // Picking a mode means wanting its presets, so earlier choices among them give way.
    const presets =
      name === 'mode' ? Object.values(spec.modes).flatMap((preset) => Object.keys(preset)) : [];
    const choices = Object.entries({ ...this.#choices, [name]: value }).filter(
      ([option, chosen]) => chosen !== undefined && !presets.includes(option),
    );
    this.#choices = Object.fromEntries(choices);
    this.error = undefined;
    const small = listOptions(spec).flatMap(([option, { kind }]) =>
      kind === 'data' ? [] : [option],
    );
    const kept = Object.fromEntries(choices.filter(([option]) => small.includes(option)));
    preferences.set('setup', JSON.stringify({ [this.#origin]: kept }));
    this.owner.changed();
  }

  /** Names unnamed seats in the element's language; the rules would name them in English. */
  named(request: OptionValues): OptionValues {
    const { players } = withDefaults(this.owner.spec, request);
    return isSeatList(players) ? { ...request, players: this.nameSeats(players) } : request;
  }

  nameSeats(seats: readonly SeatInput[]): (SeatInput & { name: string })[] {
    return nameSeats(seats, (seat, number) => this.owner.defaultName(seat, number));
  }

  #recall(origin: string): OptionValues {
    try {
      const choices = (JSON.parse(this.owner.preferences.get('setup', '{}')) as OptionValues)[
        origin
      ];
      return isRecord(choices) ? choices : {};
    } catch {
      return {};
    }
  }
}

export function isSeatList(value: unknown): value is SeatInput[] {
  const isSeat = (seat: unknown) =>
    isRecord(seat) && ['string', 'undefined'].includes(typeof seat.name);
  return Array.isArray(value) && value.every(isSeat);
}
