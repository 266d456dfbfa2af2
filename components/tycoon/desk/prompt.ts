import type { Decision } from '../../../workers/tycoon/contract.js';
import type { Context } from '../context.js';
import { lotName } from '../show/sentences.js';

function creditorsOf(context: Context, { creditors }: { creditors: number[] }): string {
  return context.shell.words.list(
    (creditors.length > 0 ? creditors : [null]).map((party) => context.nameOf(party)),
  );
}

/** Who must do what next. */
export function promptFor(context: Context, decision: Decision): string {
  const { say } = context;
  const { jailed, jailThrows, refusals, bot } = context.player(decision.player);
  if (bot) return say(decision.type === 'throw' ? 'prompt.to-throw' : 'prompt.deciding', decision);
  switch (decision.type) {
    case 'throw':
      if (jailed) return say('prompt.jailed', { ...decision, attempt: jailThrows + 1 });
      return say(decision.again ? 'prompt.again' : 'prompt.throw', decision);
    case 'buy':
      if (!refusals.buy) return say('prompt.buy', decision);
      return say(context.simple ? 'prompt.too-dear' : 'prompt.raise-to-buy', decision);
    case 'auction':
      return say('prompt.auction', { ...decision, lot: lotName(context, decision.lot) });
    case 'shortage': {
      const stock = say(`count.${decision.building}`, { count: decision.stock });
      return say('prompt.shortage', { ...decision, stock });
    }
    case 'mortgaged-deeds':
      return say('prompt.mortgaged-deeds', { ...decision, count: decision.squares.length });
    case 'debt': {
      const values = { ...decision, other: creditorsOf(context, decision) };
      if (decision.shortfall === 0) return say('prompt.debt', values);
      return say(decision.plan ? 'prompt.short' : 'prompt.ruined', values);
    }
    case 'offer':
      return say('prompt.offer', { ...decision, other: context.nameOf(decision.offer.from) });
    default:
      return say(`prompt.${decision.type}`, decision);
  }
}
