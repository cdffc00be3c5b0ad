import { seeded } from '../support/random.js';

/** Repeatable choices. */
export function diceFor(seed) {
  const below = seeded(seed);
  // The first number from a small seed is always small.
  below(1);
  const pick = (list) => list[below(list.length)];
  return {
    below,
    pick,
    chance: (percent) => below(100) < percent,
    /** `count` different entries. */
    some(list, count) {
      const left = [...list];
      return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
    },
  };
}
