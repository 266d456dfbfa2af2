import fc from 'fast-check';
import * as rules from '../../pig/workers/pig/rules/index.ts';
import { describeGameProperties } from '../../support/properties.js';

describeGameProperties('Pig', {
  rules,
  options: fc.record({ mode: fc.constantFrom('classic', 'short') }),
  longest: 2000,
  midGame: 60,
  editScore: (state) => (state.scores[0] += 1),
});
