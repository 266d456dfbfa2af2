import { html, nothing } from 'lit';
import { SKILLS, type Skill } from '../../../workers/core/contract.js';
import { confirm, field, select, type Dialog } from '../../core/index.js';
import { token } from '../art.js';
import type { Context } from '../context.js';
import { buttons } from '../controls.js';
import { whereabouts } from '../players.js';
import { byGroup, deedLine, figures } from './rows.js';

interface Openers {
  deeds(seat: number): void;
  trade(seat: number, partner: number): void;
}

export async function resign(context: Context, player: number): Promise<void> {
  const { say, shell } = context;
  if (!(await confirm(shell, say('move.resign'), say('player.resign-ask', { player })))) return;
  shell.dialogs.closeAll();
  await context.send({ type: 'resign', player });
}

function playedBy(context: Context, player: number): unknown {
  const { say } = context;
  const choices = [
    { value: null, label: say('seat.person') },
    ...SKILLS.map((value) => ({
      value,
      label: say('seat.computer', { skill: say(`skill.${value}`) }),
    })),
  ];
  const handOver = (bot: Skill | null) => context.send({ type: 'handOver', player, bot });
  return field(
    say('player.played-by'),
    select<Skill | null>(choices, context.player(player).bot, handOver),
  );
}

/** A player's whole panel, from which the seat is also handed over, taken back or given up. */
export function playerDialog(context: Context, seat: number, open: Openers): Dialog {
  const { say, shell } = context;
  const playing = () => context.live && context.seats.includes(seat);
  return {
    title: () => context.nameOf(seat),
    body() {
      const player = context.player(seat);
      const { cash, assets, deeds, bailCards } = player;
      return html`<p class="whereabouts">
          ${token(seat)}${whereabouts(context, player)}${bailCards > 0 ? ` · ${say('bail-cards', { count: bailCards })}` : ''}
        </p>
        ${figures([
          [say('cash'), context.money(cash)],
          [say('assets'), assets === null ? '?' : context.money(assets)],
        ])}
        ${playing() ? playedBy(context, seat) : nothing}
        <ul class="rows">
          ${byGroup(context, deeds)
            .flat()
            .map((square) => html`<li>${deedLine(context, square)}</li>`)}
        </ul>`;
    },
    actions() {
      const { people, actor, simple } = context;
      const own = playing() && people.includes(seat);
      const trader = actor === seat ? undefined : actor;
      return buttons(context, [
        own && { label: say('move.resign'), does: () => resign(context, seat) },
        own && !simple && { label: say('deeds'), does: () => open.deeds(seat) },
        playing() &&
          !simple &&
          trader !== undefined && { label: say('trade'), does: () => open.trade(trader, seat) },
        { label: say('done'), does: () => shell.dialogs.close(), main: true },
      ]);
    },
  };
}
