import * as v from 'valibot';
import { integer } from '../../core/rules/index.js';
import { isPicture, MOST_KINDS } from '../contract.js';

const LONGEST_TEXT = 60;
/** Room for a small picture in a `data:` URL. */
const LONGEST_URL = 100_000;

export const actionSchema = v.variant('type', [
  v.object({ type: v.picklist(['match', 'bomb']), a: integer(), b: integer() }),
  v.object({ type: v.picklist(['shuffle', 'extend', 'undo', 'redo', 'next']) }),
  v.object({ type: v.literal('hint'), deep: v.optional(v.boolean()) }),
  v.object({
    type: v.literal('tick'),
    ms: v.pipe(v.number(), v.minValue(0), v.finite(), v.transform(Math.round)),
  }),
]);

/** A number is taken as its digits, since the answer to `"7×8"` is easily written as `56`. */
const face = v.pipe(
  v.union([v.string(), v.number()], 'a face must be text or the URL of a picture'),
  v.transform((given) => String(given).trim()),
  v.nonEmpty('a face cannot be empty'),
  v.check(
    (text) => text.length <= LONGEST_TEXT || (text.length <= LONGEST_URL && isPicture(text)),
    `a face can have at most ${LONGEST_TEXT} characters, or ${LONGEST_URL} as a URL`,
  ),
);

const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.array(item, 'it must be a list'),
    v.nonEmpty('the list is empty'),
    v.maxLength(MOST_KINDS, `the list can have at most ${MOST_KINDS} entries`),
  );

export const dataSchemas = {
  faces: listOf(face),
  pairs: listOf(v.strictTuple([face, face], 'each pair must be a list of two sides')),
};
