import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  LIMITS,
  SKILLS,
  type GameTypes,
  type SeatInput,
  type SeatsOption,
  type Skill,
} from '../../../workers/core/contract.js';
import { icon, icons, styles } from '../drawing.js';
import { seatColour } from '../seats.js';
import type { Shell } from '../shell.js';
import { iconButton, select } from './controls.js';

/** A person or a computer, in the colour of the seat. */
export function seatBadge({ bot }: SeatInput, seat: number): unknown {
  return html`<span class="seat-badge" ${styles({ '--seat': seatColour(seat) })}
    >${icon(bot ? icons.computer : icons.person)}</span
  >`;
}

/** Who is playing, at a glance. */
export function seatSummary<T extends GameTypes>(
  shell: Shell<T>,
  seats: readonly SeatInput[],
): unknown {
  return html`<ul class="seat-summary" aria-label=${shell.t('option.players')}>
    ${shell.setup.nameSeats(seats).map((seat, index) => html`<li>${seatBadge(seat, index)}<span class="clipped">${seat.name}</span></li>`)}
  </ul>`;
}

export function seatEditor<T extends GameTypes>(
  shell: Shell<T>,
  { min, max }: SeatsOption,
  seats: readonly SeatInput[],
): unknown {
  const { t, setup } = shell;
  const choose = (players: readonly SeatInput[]) => setup.choose('players', players);
  const change = (index: number, changes: SeatInput) =>
    choose(seats.map((seat, other) => (other === index ? { ...seat, ...changes } : seat)));
  const kinds: { value: Skill | undefined; label: string }[] = [
    { value: undefined, label: t('seat.person') },
    ...SKILLS.map((skill) => ({
      value: skill,
      label: t('seat.computer', { skill: t(`skill.${skill}`) }),
    })),
  ];

  const row = (seat: SeatInput & { name: string }, index: number) =>
    html`<div class="seat-row">
      ${seatBadge(seat, index)}
      <input
        type="text"
        autocomplete="off"
        maxlength=${LIMITS.nameLength}
        aria-label=${t('seat.name', { number: index + 1 })}
        placeholder=${seat.name}
        .value=${live(seats[index]?.name ?? '')}
        @input=${({ target }: Event) => change(index, { name: (target as HTMLInputElement).value })}
      />
      ${select(kinds, seat.bot, (bot) => change(index, { bot }), t('seat.kind', { name: seat.name }))}
      ${
        seats.length > min
          ? iconButton(icons.close, t('seat.remove', { name: seat.name }), () =>
              choose(seats.filter((_, other) => other !== index)),
            )
          : nothing
      }
    </div>`;

  return html`<div class="seat-editor" role="group" aria-label=${t('option.players')}>
    ${setup.nameSeats(seats).map(row)}
    <button
      class="button"
      part="button"
      ?disabled=${seats.length >= max}
      @click=${() => choose([...seats, { bot: 'normal' }])}
    >
      ${icon(icons.add)}${t('seat.add')}
    </button>
  </div>`;
}
