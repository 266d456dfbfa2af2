import { html } from 'lit';
import type { Decision, Move } from '../../../workers/tycoon/contract.js';
import { confirm } from '../../core/index.js';
import type { Context } from '../context.js';
import type { Choice } from '../controls.js';
import { promptFor } from '../desk/prompt.js';
import { moveInWords } from './hint.js';

type Debt = Extract<Decision, { type: 'debt' }>;

async function follow(context: Context, plan: readonly Move[]): Promise<void> {
  for (const move of plan) if (!(await context.send(move))) return;
}

/** A plan sells one building at a time, which reads better as one order. */
function withSalesJoined(plan: readonly Move[]): Move[] {
  const steps: Move[] = [];
  for (const move of plan) {
    const last = steps.at(-1);
    if (move.type === 'sell' && last?.type === 'sell')
      steps.splice(-1, 1, { ...last, squares: [...last.squares, ...move.squares] });
    else steps.push(move);
  }
  return steps;
}

/** The suggested way to raise the sum, or else how things stand. */
export function debtPlan(context: Context, debt: Debt): unknown {
  const steps = debt.shortfall > 0 ? (debt.plan ?? []) : [];
  if (steps.length === 0) return html`<p class="advice">${promptFor(context, debt)}</p>`;
  return html`<div class="advice">
    <h3>${context.say('debt.plan')}</h3>
    <ol>
      ${withSalesJoined(steps).map((move) => html`<li>${moveInWords(context, move)}</li>`)}
    </ol>
  </div>`;
}

/** What a debtor does next: follow the plan, pay, or give up. `ended` is called if that ends the debt. */
export function debtChoice(context: Context, debt: Debt, ended?: () => void): Choice {
  const { say, shell } = context;
  const { player, shortfall, plan } = debt;
  if (shortfall > 0 && plan)
    return { label: say('debt.follow'), does: () => follow(context, plan), main: true };
  const pay = () => {
    ended?.();
    return context.send({ type: 'payDebt', player });
  };
  const giveUp = async () => {
    if (!(await confirm(shell, say('do.bankrupt'), say('debt.bankrupt-ask', debt)))) return;
    ended?.();
    await context.send({ type: 'declareBankruptcy', player });
  };
  return shortfall === 0
    ? { label: say('do.pay', debt), does: pay, main: true }
    : { label: say('do.bankrupt'), does: giveUp, main: true };
}
