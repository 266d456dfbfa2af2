/** Greed worked out the slow and obvious way, sharing no code with the game. */

/** Every throw of `count` dice, in every order. */
export function allThrows(count) {
  if (count === 0) return [[]];
  return allThrows(count - 1).flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face]));
}

function subsets(dice) {
  return Array.from({ length: 2 ** dice.length - 1 }, (_, mask) => [
    dice.filter((_, die) => (mask + 1) & (1 << die)),
    dice.filter((_, die) => !((mask + 1) & (1 << die))),
  ]);
}

/** What sorted dice are worth as one combination of the rule book. */
function listed(dice, scoring) {
  const text = dice.join('');
  const farkle = scoring === 'farkle';
  if (text === '1') return 100;
  if (text === '5') return 50;
  if (text === '111') return farkle ? 300 : 1000;
  if (/^(.)\1\1$/.test(text)) return dice[0] * 100;
  if (!farkle) return text === '111111' ? 3000 : -Infinity;
  if (/^(.)\1{3,}$/.test(text)) return { 4: 1000, 5: 2000, 6: 3000 }[dice.length];
  if (/^(.)\1\1(.)\2\2$/.test(text)) return 2500;
  return /^(123456|(.)\2(.)\3(.)\4)$/.test(text) ? 1500 : -Infinity;
}

function remembered(compute) {
  const known = new Map();
  return (...args) => {
    const key = args.join('|');
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

/** The best way to split sorted dice into combinations, with none left over. */
const whole = remembered((dice, scoring) =>
  dice.length === 0
    ? 0
    : Math.max(
        ...subsets(dice).map(([some, rest]) => listed(some, scoring) + whole(rest, scoring)),
      ),
);

/** Each `[points, number of dice]` that can be kept from a throw, best first. */
export function keeps(dice, scoring) {
  return subsets([...dice].sort())
    .map(([some]) => [whole(some, scoring), some.length])
    .filter(([points]) => points > 0)
    .sort((a, b) => b[0] - a[0]);
}

/** Throws grouped by what they offer, as `[chance, keeps]`. */
const offers = remembered((count, scoring, chooseDice) => {
  const keepsOnce = remembered(keeps);
  const groups = new Map();
  for (const dice of allThrows(count)) {
    const offered = keepsOnce(dice.sort(), scoring).slice(0, chooseDice ? undefined : 1);
    const key = offered.join('|');
    groups.set(key, [(groups.get(key)?.[0] ?? 0) + 6 ** -count, offered]);
  }
  return [...groups.values()];
});

/** Far more than is worth risking in the short games that are checked. */
const ALWAYS_BANKED = 2500;

/** The worth of a turn, given `end(points, isIn)`, the worth of each way to end it. */
function bestTurn(options, score, wasIn, end) {
  const { dice: all, entry, entryBy, hotDice, finalRound, target } = options;
  const hold = remembered((points, left) => {
    const isIn = wasIn || entryBy === 'throw';
    const mayBank = isIn || points >= entry;
    const stop = mayBank ? end(points, true) : end(0, false);
    const wins = mayBank && !finalRound && score + points >= target;
    if (wins || points >= ALWAYS_BANKED || (left === 0 && !hotDice)) return stop;
    const rolled = roll(points, left || all, 0, end(0, isIn));
    return mayBank ? Math.max(stop, rolled) : rolled;
  });
  function roll(points, count, least, failed) {
    let total = 0;
    for (const [chance, offered] of offers(count, options.scoring, options.chooseDice)) {
      const worths = offered
        .filter(([gain]) => gain >= least)
        .map(([gain, kept]) => hold(points + gain, count - kept));
      total += chance * (worths.length > 0 ? Math.max(...worths) : failed);
    }
    return total;
  }
  return roll(0, all, !wasIn && entryBy === 'throw' ? entry : 0, end(0, wasIn));
}

/** The first player's chance in a game of two, by value iteration. */
export function firstPlayersChance(options) {
  const { entry, entryEachRound, finalRound, target } = options;
  const stays = (isIn) => entry === 0 || (isIn && !entryEachRound);
  const lastTurn = remembered((score, isIn, lead) =>
    bestTurn(options, score, isIn, (points) => (Math.sign(score + points - lead) + 1) / 2),
  );
  function turn(mine, iAmIn, theirs, theyAreIn, reply) {
    return bestTurn(options, mine, iAmIn, (points, isIn) => {
      const total = mine + points;
      if (total >= target) return finalRound ? 1 - lastTurn(theirs, theyAreIn, total) : 1;
      const unchanged = points === 0 && stays(isIn) === iAmIn;
      return 1 - (unchanged ? reply : chance(theirs, theyAreIn, total, stays(isIn)));
    });
  }
  const chance = remembered((mine, iAmIn, theirs, theyAreIn) => {
    for (let guess = 0.5; ;) {
      const reply = turn(theirs, theyAreIn, mine, iAmIn, guess);
      const next = turn(mine, iAmIn, theirs, theyAreIn, reply);
      if (Math.abs(next - guess) < 1e-11) return next;
      guess = next;
    }
  });
  return chance(0, stays(false), 0, stays(false));
}
