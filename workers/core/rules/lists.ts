/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${String(index)}`);
  return item;
}

/** The numbers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
