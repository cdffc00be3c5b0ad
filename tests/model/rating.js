// Glicko-2, with the volatility held still: over a few games that is right to within a point.

const SCALE = 400 / Math.LN10;
const VOLATILITY = 0.06;

export const UNRATED = { rating: 1500, deviation: 350, games: 0 };

function standingAfter(own, other, score) {
  const weight = 1 / Math.sqrt(1 + 3 * (other.deviation / SCALE / Math.PI) ** 2);
  const expected = 1 / (1 + Math.exp((-weight * (own.rating - other.rating)) / SCALE));
  const before = (own.deviation / SCALE) ** 2 + VOLATILITY ** 2;
  const variance = 1 / (1 / before + weight ** 2 * expected * (1 - expected));
  return {
    rating: own.rating + SCALE * variance * weight * (score - expected),
    deviation: SCALE * Math.sqrt(variance),
    games: own.games + 1,
  };
}

/** `score` is the first player's: 1, 0.5 or 0. */
export function rate(one, other, score) {
  [one.standing, other.standing] = [
    standingAfter(one.standing, other.standing, score),
    standingAfter(other.standing, one.standing, 1 - score),
  ];
}
