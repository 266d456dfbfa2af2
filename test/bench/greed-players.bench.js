/** Win rates through the real rules, seats alternated. GREED_GAMES sets the games in each match-up. */
import { createGame } from '../../workers/greed/rules/index.ts';

const GAMES = Number(process.env.GREED_GAMES ?? 2000);

const computer = (skill) => (match) => match.suggest({ skill });
const bankAt = (threshold) => (match) => {
  const [first, bank] = match.legalActions();
  return bank?.type === 'bank' && match.record.state.turnScore >= threshold ? bank : first;
};
const PLAYERS = {
  easy: computer('easy'),
  normal: computer('normal'),
  expert: computer('expert'),
  'bank at 300': bankAt(300),
  'bank at 500': bankAt(500),
};

function tournament(mode, hero, rival, seats, known) {
  const players = Array.from({ length: seats }, () => ({}));
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const match = createGame({ mode, players, first: game % seats, seed: `bench-${game}` });
    while (match.status !== 'over')
      match.act(PLAYERS[match.record.state.turn === 0 ? hero : rival](match));
    const { winners } = match.view;
    if (winners.includes(0)) wins += 1 / winners.length;
  }
  const rate = wins / GAMES;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
  const result = `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`;
  console.log(
    `${mode}: ${hero} against ${seats - 1} × ${rival}: ${result}${known ? ` (exactly ${known}%)` : ''}`,
  );
}

console.log(`${GAMES} games each, with 95% intervals`);
tournament('classic', 'expert', 'bank at 300', 2, '51.79');
tournament('classic', 'expert', 'bank at 500', 2, '66.80');
tournament('bold', 'expert', 'bank at 300', 2, '62.24');
tournament('bold', 'expert', 'bank at 500', 2, '68.85');
for (const mode of ['classic', 'bold', 'farkle']) {
  tournament(mode, 'normal', 'easy', 2);
  tournament(mode, 'expert', 'normal', 2);
  tournament(mode, 'expert', 'normal', 4);
}
