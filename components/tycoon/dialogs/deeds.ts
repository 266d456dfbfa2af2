import { html, nothing } from 'lit';
import type { Move } from '../../../workers/tycoon/contract.js';
import { confirm, icon, icons, type Dialog } from '../../core/index.js';
import { marks } from '../art.js';
import { builtUp } from '../board/deed.js';
import type { Context } from '../context.js';
import { button, buttons, seatPicker, type Choice } from '../controls.js';
import { promptFor } from '../desk/prompt.js';
import type { Hold } from '../hold.js';
import type { Previews } from '../previews.js';
import { debtChoice, debtPlan } from './debt.js';
import { orderable, orderDialog } from './order.js';
import { byGroup, deedLine, figures } from './rows.js';

/** A person's deeds, to build on, sell from, mortgage and redeem. In debt it is the debt screen. */
export class DeedManager implements Dialog {
  constructor(
    private readonly context: Context,
    private readonly parts: { previews: Previews; hold: Hold },
    private seat: number,
  ) {}

  title(): string {
    const { context, seat: player } = this;
    return context.shorten(context.say(this.#debt ? 'debt.title' : 'deeds.title', { player }));
  }

  body(): unknown {
    const { context, seat } = this;
    const { say, view } = context;
    const { cash, deeds } = context.player(seat);
    const debt = this.#debt;
    const decision = this.#decision;
    return html`
      ${seatPicker(context, say('acting-as'), context.people, seat, (picked) => (this.seat = picked))}
      <div class="purse">
        ${figures([
          [say('cash'), context.money(cash)],
          debt
            ? [say('debt.owed'), context.money(debt.amount)]
            : [say('deeds.houses-left'), view.bank.houses],
          debt
            ? [say('debt.to-raise'), context.money(debt.shortfall)]
            : [say('deeds.hotels-left'), view.bank.hotels],
        ])}
      </div>
      ${debt ? debtPlan(context, debt) : nothing}
      ${decision?.type === 'mortgaged-deeds' ? html`<p class="advice">${promptFor(context, decision)}</p>` : nothing}
      ${deeds.length === 0 ? html`<p class="quiet">${say('deeds.none')}</p>` : nothing}
      ${byGroup(context, deeds).map((group) => this.#group(group))}
    `;
  }

  actions(): unknown {
    const { context } = this;
    const { say, shell } = context;
    const debt = this.#debt;
    const close = () => shell.dialogs.close(this);
    if (debt) return buttons(context, [debtChoice(context, debt, close)]);
    const { refusals } = context.player(this.seat);
    const holdToBuild = () => {
      this.parts.hold.wanted = true;
      close();
    };
    const order = () => {
      close();
      shell.dialogs.open(orderDialog(context, this.parts.previews, this.seat));
    };
    const mayOrder = !refusals.build && orderable(context, this.seat).length > 0;
    const tooSoon = refusals.build?.code === 'not-before-throw' && shell.computerToMove;
    return buttons(context, [
      tooSoon && { label: say('deeds.hold'), does: holdToBuild },
      mayOrder && { label: say('deeds.order'), does: order },
      { label: say('done'), does: close, main: true },
    ]);
  }

  get #decision() {
    const { decision } = this.context.view;
    return decision?.player === this.seat ? decision : undefined;
  }

  get #debt() {
    const decision = this.#decision;
    return decision?.type === 'debt' ? decision : undefined;
  }

  #group(group: number[]): unknown {
    const { context } = this;
    const [first = 0] = group;
    const { kind, wholeGroup, houseCost, houseRefund, refusals } = context.square(first);
    const builds = kind === 'city' && wholeGroup;
    const order: Move = { type: 'build', player: this.seat, squares: group };
    const buildRow = (): Choice => ({
      label: context.say('deeds.build-each', { amount: houseCost * group.length }),
      does: () => this.#build(order),
      why: context.why(this.parts.previews.of(`build ${first}`, order)?.refusal),
    });
    const stuck = group.every((square) => context.square(square).refusals?.build);
    const note =
      stuck && !this.#debt && builds
        ? context.why(refusals?.build)
        : context.say('deeds.house-prices', { price: houseCost, amount: houseRefund });
    return html`<div class="deed-group">
      <ul class="rows">
        ${group.map((square) => this.#row(square, builds))}
      </ul>
      ${
        builds
          ? html`<div class="group-foot">
              <small class="grow">${note}</small
              >${this.#debt ? nothing : button(context, buildRow())}
            </div>`
          : nothing
      }
    </div>`;
  }

  #row(square: number, builds: boolean): unknown {
    const { context, seat: player } = this;
    const { say } = context;
    const deed = context.square(square);
    const { refusals, mortgaged } = deed;
    const type = mortgaged ? 'redeem' : 'mortgage';
    const amount = mortgaged ? deed.redeemCost : deed.mortgageValue;
    const choices: Choice[] = [
      {
        label: say('deeds.sell', { square }),
        face: icon(marks.less),
        does: () => this.#sell(deed.smallestSale),
        why: context.why(refusals?.sell),
      },
      {
        label: say('deeds.build', { square }),
        face: icon(icons.add),
        does: () => this.#build({ type: 'build', player, squares: [square] }),
        why: context.why(refusals?.build),
      },
    ];
    const [verb, sum] = [say(`deeds.${type}`), (mortgaged ? '−' : '+') + context.money(amount)];
    const pledge: Choice = {
      label: `${verb} ${sum}, ${context.placeOf(square)}`,
      face: html`${verb} <b>${sum}</b>`,
      look: 'button pledge',
      does: { type, player, square },
      why: context.why(refusals?.[type]),
    };
    return html`<li class=${builds ? 'builds' : ''}>
      ${deedLine(context, square, builtUp(context, deed))}
      ${[...(builds ? choices : []), pledge].map((choice) => button(context, choice))}
    </li>`;
  }

  /** An order that meets a shortage is settled at the table. */
  async #build(order: Move): Promise<void> {
    const { context } = this;
    const built = await context.send(order);
    if (built && context.view.decision?.type !== 'throw') context.shell.dialogs.close(this);
  }

  /** With too few houses in the bank, a hotel cannot come down alone, so the player is asked first. */
  async #sell(squares: number[]): Promise<void> {
    const { context } = this;
    const { say, shell } = context;
    const question = say('deeds.sell-many', { count: squares.length });
    if (squares.length === 1 || (await confirm(shell, say('deeds.sell-all'), question)))
      await context.send({ type: 'sell', player: this.seat, squares });
  }
}
