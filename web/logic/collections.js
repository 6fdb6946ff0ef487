/**
 * Remembers the last result for as long as the arguments stay the same objects.
 * @template {unknown[]} A
 * @template R
 * @param {(...args: A) => R} compute
 * @returns {(...args: A) => R}
 */
export function memo(compute) {
  /** @type {{args: A, result: R} | undefined} */
  let last;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}

/**
 * @template {string | number} T
 * @param {T} a
 * @param {T} b
 */
export function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}

/**
 * Sorts "edge-9" before "edge-10" by plain comparison, which is many times quicker than a collator.
 * @param {string} text
 */
export function naturalKey(text) {
  return text.replace(/\d+/g, (digits) => digits.padStart(8, "0"));
}

/**
 * @param {string} a
 * @param {string} b
 */
export function compareNaturally(a, b) {
  return compare(naturalKey(a), naturalKey(b));
}

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => K} keyOf
 */
export function groupBy(items, keyOf) {
  return /** @type {Map<K, [T, ...T[]]>} */ (Map.groupBy(items, keyOf));
}
