/** How long solving takes, how long a computer's move can be waited for, and how good estimates are. */
import { prepare } from '../../workers/greed/rules/computers.ts';
import { createGame } from '../../workers/greed/rules/index.ts';
import { studyOf } from '../../workers/greed/rules/odds/study.ts';

/** Milliseconds of processor time, which other programs disturb less than they do the clock. */
function timed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function longestMove(options) {
  let longest = 0;
  for (let game = 0; game < 20; game++) {
    const match = createGame({ ...options, seed: `wait-${game}` });
    while (match.status !== 'over') {
      longest = Math.max(
        longest,
        timed(() => match.act(match.suggest({ skill: 'expert' }))),
      );
    }
  }
  return longest;
}

/** The gap between estimate and exact chance, wherever a player has over 3000 (60 steps) to go. */
function estimateError({ race, solution }, reach) {
  const standings = Array.from({ length: reach }, (_, step) => ({ toGo: step + 1, entered: true }));
  const gaps = standings.flatMap((mine) =>
    standings
      .filter((theirs) => Math.max(mine.toGo, theirs.toGo) > 60)
      .map((theirs) => 100 * Math.abs(race(mine, theirs) - solution.value(mine, theirs))),
  );
  const mean = gaps.reduce((a, b) => a + b) / gaps.length;
  return `${mean.toFixed(1)} points on average, ${Math.max(...gaps).toFixed(1)} at worst`;
}

for (const options of [
  { mode: 'classic' },
  { mode: 'bold' },
  { mode: 'farkle' },
  { mode: 'bold', target: 5000 },
  { mode: 'farkle', target: 5000 },
]) {
  const { record } = createGame(options);
  const study = studyOf(record.options);
  const firstMove = timed(() => [...prepare(record, 'expert')]);
  const solve = firstMove + timed(() => study.solution.value);
  console.log(`${options.mode} to ${record.options.target}`);
  console.log(
    `  solved in ${solve.toFixed(0)} ms, of which the first move needs ${firstMove.toFixed(0)}`,
  );
  console.log(`  longest later move in 20 games: ${longestMove(options).toFixed(1)} ms`);
  if (options.target)
    console.log(`  the estimate is out by ${estimateError(study, options.target / 50)}`);
}
