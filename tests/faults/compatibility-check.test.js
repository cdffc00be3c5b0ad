// Tests the comparison that api/compatibility.test.js relies on.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { BASELINE, extendBaseline, losses, readBaseline } from '../compatibility/baseline.js';
import { ADDITIONS, BREAKING, edited, REWORDINGS } from '../compatibility/edits.js';
import { declarationsIn } from '../compatibility/names.js';
import { breaksBetween, withoutWording } from '../compatibility/openapi.js';
import { scratchFile } from '../support/database.js';

const released = readBaseline();
const { spec } = released;

test('each kind of break is reported', () => {
  for (const [report, path, value] of BREAKING) {
    assert.match(breaksBetween(spec, edited(spec, path, value)).join('\n'), report, path);
  }
});

test('an addition is no break, but leaves the baseline behind', () => {
  for (const [path, value] of ADDITIONS) {
    const extended = edited(spec, path, value);
    assert.deepEqual(breaksBetween(spec, extended), [], path);
    assert.notDeepEqual(breaksBetween(extended, spec), [], path);
  }
});

test('rewording changes nothing', () => {
  for (const [path, value] of REWORDINGS) {
    const reworded = withoutWording(edited(spec, path, value));
    assert.deepEqual(breaksBetween(spec, reworded), [], path);
    assert.deepEqual(breaksBetween(reworded, spec), [], path);
  }
});

test('a declaration is known by its types, whatever its comments and parameter names', () => {
  const header = `/* merels_old(void); */
enum { MERELS_MOST = 2 };
typedef struct {
    int count, most; /* so far */
} MerelsList;
const char *merels_name(MerelsList *list,
                        char text[MERELS_MOST]);
static inline int merels_twice(int number) {
    return merels_add(number, number);
}`;
  assert.deepEqual(
    [...new Set(declarationsIn(header))],
    [
      'MERELS_MOST',
      'MerelsList',
      'MerelsList has int count',
      'MerelsList has int most',
      'const char *merels_name(MerelsList *, char[MERELS_MOST])',
      'int merels_twice(int)',
    ],
  );
});

test('the baseline can be extended, but not over a break', () => {
  const folder = dirname(scratchFile());
  cpSync(BASELINE, folder, { recursive: true });
  const larger = { spec: edited(spec, ...ADDITIONS[0]), names: [...released.names, 'merels new'] };
  extendBaseline(larger, folder);
  assert.throws(() => extendBaseline(released, folder), /puzzles is gone\nmerels new is gone/);
  assert.deepEqual(losses(larger, readBaseline(folder)), []);
});
