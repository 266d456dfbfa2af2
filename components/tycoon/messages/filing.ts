import type { Dictionary } from '../../core/index.js';

/** Files a table of the contract's wording under the keys `<prefix>.<code>`. */
export function filedUnder<Prefix extends string, Code extends string>(
  prefix: Prefix,
  wording: Dictionary<Code>,
): Dictionary<`${Prefix}.${Code}`> {
  const entries = Object.entries<string>(wording).map(([code, text]) => [
    `${prefix}.${code}`,
    text,
  ]);
  return Object.fromEntries(entries) as Dictionary<`${Prefix}.${Code}`>;
}
