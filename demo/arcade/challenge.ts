import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import {
  digest,
  listOptions,
  withDefaults,
  type GameSpec,
  type OptionValues,
  type SeatInput,
} from 'parlour-games/toolkit';
import * as v from 'valibot';

const challengeSchema = v.object({
  seed: v.string(),
  options: v.record(v.string(), v.unknown()),
  score: v.nullable(v.number()),
});

/** A game to play again: it travels whole in a link, with no server behind it. */
export type Challenge = v.InferOutput<typeof challengeSchema>;

/** No true link unpacks to more, and a false one is cut off here rather than fill the memory. */
const LONGEST_UNPACKED = 4 * 1024 * 1024;

/** Only what differs from the mode. Names are left out, as they are private and change no luck. */
export function shareableOptions(spec: GameSpec, options: OptionValues): OptionValues {
  const usual = withDefaults(spec, { mode: options.mode });
  const entries = listOptions(spec).map(([name, { kind }]): [string, unknown] => [
    name,
    kind === 'seats' ? (options[name] as SeatInput[]).map(({ bot }) => ({ bot })) : options[name],
  ]);
  return Object.fromEntries(
    entries.filter(
      ([name, value]) => name === 'mode' || JSON.stringify(value) !== JSON.stringify(usual[name]),
    ),
  );
}

/** The digest at the end tells a link that was cut or retyped from one for another game. */
export function encodeChallenge(game: string, challenge: Challenge): string {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(challenge))), true);
  const body = btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${body}.${digest(game + body)}`;
}

export function decodeChallenge(game: string, code: string): Challenge | undefined {
  const [body = '', check] = code.split('.');
  if (check !== digest(game + body)) return undefined;
  try {
    const packed = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
    const unpacked = inflateSync(packed, { out: new Uint8Array(LONGEST_UNPACKED) });
    return v.parse(challengeSchema, JSON.parse(strFromU8(unpacked)));
  } catch {
    return undefined;
  }
}
