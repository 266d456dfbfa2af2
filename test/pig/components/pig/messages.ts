import type { Dictionary, KeyOf } from '../../../../components/core/index.js';
import { errors } from '../../workers/pig/contract.js';

export const en = {
  'error.': errors,
  title: 'Pig',
  tagline: 'Roll as often as you dare.',
  'mode.classic.about': 'First to 100.',
  'mode.short': 'Short',
  'mode.short.about': 'First to 30.',
  'option.target': 'Score to win',
  rules: 'A 1 loses the turn’s points, and holding keeps them. The first to {target} wins.',
  roll: 'Roll',
  hold: 'Hold {points}',
  rolled: '{name} rolls a {die}.',
  wins: '{name} wins!',
};

export type Key = KeyOf<typeof en>;

export const zh: Dictionary<Key> = {
  'error.nothing-to-hold': '请先掷骰子。',
  title: '贪心猪',
  tagline: '敢掷几次就掷几次。',
  'mode.classic.about': '先到 100 分者胜。',
  'mode.short': '短局',
  'mode.short.about': '先到 30 分者胜。',
  'option.target': '获胜分数',
  rules: '掷出 1 则本轮得分作废，停手则记分。先到 {target} 分者胜。',
  roll: '掷骰',
  hold: '记下 {points} 分',
  rolled: '{name} 掷出 {die}。',
  wins: '{name} 获胜！',
};
