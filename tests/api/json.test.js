// How bodies are read. Left to itself, cJSON would accept or misread most of what is refused here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gamePath } from '../support/client.js';
import { expectProblem, expectStatus } from '../support/reply.js';
import { sharedServer } from '../support/server.js';

const server = await sharedServer();

const create = (body, headers) => server.post('/v1/games', body, headers);
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const nested = (depth) => `{"seed":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

test('a body is JSON whatever its Content-Type', async () => {
  for (const type of ['application/x-www-form-urlencoded', 'text/plain', 'multipart/form-data']) {
    const game = expectStatus(await create('{"cpu":"easy"}', { 'Content-Type': type }), 201);
    assert.equal(game.players.dark.level, 'easy');
  }
});

const ACCEPTED = [
  ['a byte order mark', '\ufeff{"cpu":"easy"}'],
  ['white space and line ends', '\r\n {\t"cpu" : "easy"}\r\n'],
  ['escapes', '{"\\u0063pu":"e\\u0061sy","seed":"\\ud83c\\udfb2\\n\\\\u0000"}'],
];

for (const [feature, body] of ACCEPTED) {
  test(`JSON with ${feature} is read`, async () => {
    assert.equal(expectStatus(await create(body), 201).players.dark.level, 'easy');
  });
}

const INVALID = [
  ['UTF-16 with a mark', utf16('\ufeff{"cpu":"easy"}'), /UTF-16/],
  ['UTF-16 without a mark', utf16('{"cpu":"easy"}'), /UTF-16/],
  ['big-endian UTF-16', utf16('\ufeff{"cpu":"easy"}').swap16(), /UTF-16/],
  ['a trailing comma in an object', '{"cpu":"easy",}', /comma/],
  ['a trailing comma in an array', '{"moves":["a1", ]}', /comma/],
  ['quotes eaten by PowerShell', '{cpu:easy}', /quote/],
  ['quotes eaten by cmd.exe', "'{cpu:easy}'", /quote/],
  ['an early end', '{"cpu":"easy"'],
  ['trailing junk', '{"cpu":"easy"} x'],
  ['a second document', '{}{}'],
  ['a NUL byte after the end', '{}\0'],
  ['a duplicate key', '{"cpu":"easy","cpu":"hard"}', /cpu/],
  ['a duplicate key behind an escape', '{"cpu":"easy","\\u0063pu":"hard"}', /cpu/],
  ['a nested duplicate key', '{"rules":{"flying":true,"flying":false}}', /flying/],
  ['Latin-1', latin1('{"seed":"caf\xe9"}'), /UTF-8/],
  ['overlong UTF-8', latin1('{"seed":"\xc0\xaf"}'), /UTF-8/],
  ['a surrogate in UTF-8', latin1('{"seed":"\xed\xa0\x80"}'), /UTF-8/],
  ['half a surrogate pair', '{"seed":"\\ud83c"}'],
  ['an escaped NUL', '{"cpu":"easy\\u0000junk"}'],
  ['a bad escape', '{"cpu":"easy\\uZZZZ"}'],
  ['a raw line end in a string', '{"seed":"a\nb"}'],
  ['a leading zero', '{"seed":007}'],
  ['nesting 17 deep', nested(17), /16/],
  ['nesting 100,000 deep', nested(100_000), /16/],
  ['over 20,000 values', JSON.stringify({ moves: Array(19_999).fill(0) }), /20000 values/],
];

for (const [fault, body, cause] of INVALID) {
  test(`a body with ${fault} is invalid_json`, async () => {
    expectProblem(await create(body), 400, 'invalid_json', cause);
  });
}

test('nesting 16 deep gets as far as the field', async () => {
  expectProblem(await create(nested(16)), 400, 'invalid_request', /seed/);
});

test('a body must be an object', async () => {
  for (const body of ['[]', '"easy"', '7']) {
    assert.match(expectStatus(await create(body), 400).detail, /object/);
  }
});

test('field names are matched in their exact case', async () => {
  expectProblem(await create({ CPU: 'easy' }), 400, 'invalid_request', /CPU/);
});

test('numbers are neither clamped, wrapped nor rounded into range', async () => {
  for (const number of ['1e999', '4294967346', '65586', '50.5']) {
    expectStatus(await create(`{"rules":{"draw_plies":${number}}}`), 400);
  }
  expectStatus(await create('{"seed":1e999}'), 400);
  const game = await server.createGame();
  await server.post(gamePath(game, 'moves'), { move: 'a1', version: 2 ** 32 + 1 });
  assert.deepEqual(await server.reload(game), game);
});

test('seeds beyond 32 bits stay distinct', async () => {
  const openings = new Set();
  for (let i = 1; i <= 12; i++) {
    const game = await server.createGame({ cpu: 'easy', play_as: 'dark', seed: i * 2 ** 40 });
    openings.add(game.cpu_reply);
  }
  assert.ok(openings.size > 1);
});

test('input quoted in a problem is never cut inside a character', async () => {
  // The harness decodes each reply as strict UTF-8. The padding moves the cut through a character.
  for (const padding of ['', 'a', 'aa', 'aaa']) {
    const text = padding + '🎲'.repeat(300);
    expectProblem(await create({ [text]: 1 }), 400, 'invalid_request');
    expectProblem(await create({ cpu: text }), 400, 'invalid_request');
    expectProblem(await create({ moves: [text] }), 400, 'invalid_notation');
    expectProblem(await create({ position: text }), 400, 'invalid_position');
  }
});

test('good and bad bodies parsed side by side get their own answers', async () => {
  const bodies = Array.from({ length: 40 }, (_, i) => (i % 2 ? '{"seed":' : '{"seed":1}'));
  const replies = await Promise.all(bodies.map((body) => create(body)));
  replies.forEach((reply, i) => expectStatus(reply, i % 2 ? 400 : 201));
});
