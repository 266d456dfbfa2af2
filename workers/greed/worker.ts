import { engine } from '../core/service/index.js';
import { prepare } from './rules/computers.js';
import { greed } from './rules/game.js';
import { coach } from './rules/odds/advice.js';
import { review } from './rules/odds/review.js';
import { studyOf } from './rules/odds/study.js';
import { Work } from './rules/odds/work.js';

export default engine(greed, (session) => ({
  queries: {
    async coach() {
      const { match } = session;
      const solved = await session.work(prepare(match.record, 'expert'));
      return solved && match.status !== 'over' ? coach(match.record) : null;
    },
    async review() {
      const { record, log } = session.match;
      const reviewed = new Work(review(record, log));
      return (await session.work(reviewed.steps())) ? reviewed.value : null;
    },
  },
  /** An expert solves the end of a long game during its beginning, so nobody has to wait for it. */
  updated({ setup, cause, view }) {
    const expertPlays = view.status !== 'over' && view.players.some(({ bot }) => bot === 'expert');
    if (setup && cause !== 'replay' && expertPlays)
      void session.work(studyOf(setup.options).solution.steps());
  },
}));
