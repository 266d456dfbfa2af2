import { at, range, sum } from '../../core/rules/index.js';
import type { Combination, Keep, Scoring } from '../contract.js';

export const FACES = [1, 2, 3, 4, 5, 6];

/** Every score is a multiple of this. */
export const STEP = 50;

/** Farkle's combinations of all six dice, by how many there are of each face, fewest first. */
const WHOLE_THROWS: Partial<Record<string, [Combination['kind'], number]>> = {
  '111111': ['straight', 1500],
  '222': ['three-pairs', 1500],
  '24': ['four-and-pair', 1500],
  '33': ['two-triples', 2500],
};

function alike(face: number, count: number, points: number): Combination {
  return { kind: 'alike', faces: Array<number>(count).fill(face), points };
}

/** The best that `count` dice of one face can make. */
function combineAlike(face: number, count: number, scoring: Scoring): Combination[] {
  if (scoring === 'farkle' && count > 3) return [alike(face, count, (count - 3) * 1000)];
  if (face === 1 && count === 6) return [alike(face, count, 3000)];
  if (count >= 3) {
    const threeOnes = scoring === 'farkle' ? 300 : 1000;
    const triple = alike(face, 3, face === 1 ? threeOnes : face * 100);
    return [triple, ...combineAlike(face, count - 3, scoring)];
  }
  const each = face === 1 ? 100 : 50;
  return count > 0 && (face === 1 || face === 5) ? [alike(face, count, count * each)] : [];
}

function combine(dice: readonly number[], scoring: Scoring): Combination[] {
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  const whole = scoring === 'farkle' && WHOLE_THROWS[counts.filter(Boolean).sort().join('')];
  if (whole) return [{ kind: whole[0], faces: [...dice].sort(), points: whole[1] }];
  return counts.flatMap((count, index) => combineAlike(index + 1, count, scoring));
}

/** All that scores in a throw, in its best combination. */
export function bestKeep(dice: readonly number[], scoring: Scoring): Keep {
  const combinations = combine(dice, scoring);
  const unplaced = combinations.flatMap(({ faces }) => faces);
  const used = range(dice.length).filter((index) => {
    const place = unplaced.indexOf(at(dice, index));
    return place >= 0 && unplaced.splice(place, 1);
  });
  return { dice: used, points: sum(combinations.map(({ points }) => points)), combinations };
}

/** The chosen dice, valued as if they alone had been thrown. Undefined unless each one scores. */
export function keepOf(
  dice: readonly number[],
  chosen: readonly number[],
  scoring: Scoring,
): Keep | undefined {
  const faces = chosen.map((index) => at(dice, index));
  const keep = bestKeep(faces, scoring);
  return keep.dice.length === chosen.length ? { ...keep, dice: [...chosen].sort() } : undefined;
}

/** Every way to keep dice from a throw, most points first. */
export function everyKeep(dice: readonly number[], scoring: Scoring): Keep[] {
  const scoringFaces = combine(dice, scoring).flatMap(({ faces }) => faces);
  let subsets: number[][] = [[]];
  dice.forEach((face, index) => {
    if (scoringFaces.includes(face))
      subsets = subsets.flatMap((subset) => [[...subset, index], subset]);
  });
  return subsets
    .slice(0, -1)
    .flatMap((chosen) => keepOf(dice, chosen, scoring) ?? [])
    .sort((a, b) => b.points - a.points);
}

/** The most that some dice can score, in one throw or in several. */
export function highestScore(count: number, scoring: Scoring): number {
  return Math.max(
    ...FACES.map((face) => bestKeep(Array<number>(count).fill(face), scoring).points),
  );
}
