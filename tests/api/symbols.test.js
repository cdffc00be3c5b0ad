// What merelsd exports replaces a library's function of that name, such as Jansson's json_object.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { built, outputOf } from '../support/programs.js';

async function functionsOf(...args) {
  const listing = await outputOf('nm', ['--defined-only', ...args]);
  return [...listing.matchAll(/ T (\w+)$/gm)].map((found) => found[1]);
}

test('no function of ours can take the place of a library function', async () => {
  const ours = await functionsOf(built('libservice.a'), built('libmerels.a'));
  const exported = new Set(await functionsOf('--dynamic', built('merelsd')));
  assert.ok(ours.length > 0);
  assert.deepEqual(
    ours.filter((name) => exported.has(name)),
    [],
  );
});
