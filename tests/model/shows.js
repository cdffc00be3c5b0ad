import assert from 'node:assert/strict';

const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

/** Every field of `expected` must be in `actual`. Lists are compared in any order. */
export function assertShows(actual, expected, where = 'the reply') {
  if (Array.isArray(expected)) {
    assert.deepEqual(
      { [where]: [...actual].sort(byText) },
      { [where]: [...expected].sort(byText) },
    );
  } else if (expected && actual && typeof expected === 'object') {
    for (const key of Object.keys(expected)) {
      assertShows(actual[key], expected[key], `${where}.${key}`);
    }
  } else {
    assert.deepEqual({ [where]: actual }, { [where]: expected });
  }
}
