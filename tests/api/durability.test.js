// What outlives the process.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { moveBehindBacklog, ONE_SEARCH_AT_A_TIME } from '../support/backlog.js';
import { gamePath } from '../support/client.js';
import { scratchFile } from '../support/database.js';
import { BEFORE_A_MILL, position, SHUFFLE, SLIDING } from '../support/morris.js';
import { sanitized } from '../support/programs.js';
import { expectStatus } from '../support/reply.js';
import { serverFor } from '../support/server.js';
import { until } from '../support/until.js';
import { Connection, idleConnections } from '../support/wire.js';

const restart = (t, server) => serverFor(t, { db: server.database });

test('only its owner can read a new database, or the files beside it', async (t) => {
  const { database } = await serverFor(t, { db: scratchFile() });
  for (const suffix of ['', '-wal', '-shm']) {
    assert.equal(statSync(database + suffix).mode & 0o777, 0o600, `merels.db${suffix}`);
  }
});

test('games in every state survive SIGKILL', async (t) => {
  const server = await serverFor(t);
  const opening = () => server.createGame({ moves: BEFORE_A_MILL, rules: { flying: false } });
  const deleted = await opening();
  await server.request('DELETE', gamePath(deleted));
  const games = [
    await server.play(await server.createGame({ cpu: 'medium' }), 'd6'),
    await server.play(await opening(), 'g1'),
    await server.act(await opening(), 'undo'),
    await server.act(await server.act(await opening(), 'resign'), 'rematch'),
  ];
  await server.crash();

  const restarted = await restart(t, server);
  for (const game of games) {
    const stored = await restarted.reload(game);
    assert.deepEqual(stored, { ...game, message: stored.message });
  }
  expectStatus(await restarted.get(gamePath(deleted)), 404);
});

test('no acknowledged move is lost to SIGKILL in the middle of many writes', async (t) => {
  const server = await serverFor(t);
  const options = { position: position(SLIDING), rules: { draw_plies: 1000 } };
  const acknowledged = await Promise.all(
    Array.from({ length: 16 }, () => server.createGame(options)),
  );
  const playUntilCutOff = async (game, i) => {
    for (;;) acknowledged[i] = game = await server.play(game, SHUFFLE[game.ply % SHUFFLE.length]);
  };
  const players = Promise.allSettled(acknowledged.map(playUntilCutOff));
  await until('every game is under way', () => acknowledged.every(({ ply }) => ply >= 5));
  await server.crash();
  for (const { reason } of await players) assert.match(reason.code, /^(ECONN|EPIPE)/, reason);

  const restarted = await restart(t, server);
  for (const game of acknowledged) {
    const { ply } = await restarted.reload(game);
    assert.ok(ply === game.ply || ply === game.ply + 1, `${game.ply} acknowledged, ${ply} stored`);
    assert.equal((await restarted.history(game)).length, ply);
  }
});

test('a turn of the computer that a crash interrupted is played after the restart', async (t) => {
  const server = await serverFor(t, ONE_SEARCH_AT_A_TIME);
  const options = { cpu: 'hard', seed: 3 };
  const game = await server.createGame(options);
  const headers = { 'Idempotency-Key': 'interrupted' };
  const { answer } = await moveBehindBacklog(server, game, 'd6', { headers });
  await server.crash();
  assert.equal(await answer, null);

  const restarted = await restart(t, server);
  await until('the computer replies', async () => (await restarted.reload(game)).ply === 2);
  const uninterrupted = await restarted.play(await restarted.createGame(options), 'd6');
  assert.equal((await restarted.reload(game)).cpu_reply, uninterrupted.cpu_reply);

  const retry = await restarted.post(gamePath(game, 'moves'), { move: 'd6' }, headers);
  assert.equal(expectStatus(retry, 200).cpu_reply, uninterrupted.cpu_reply);
  assert.equal((await restarted.history(game)).length, 2);
});

test('a retry after a crash gets the first answer', async (t) => {
  const server = await serverFor(t);
  const game = await server.createGame({ moves: BEFORE_A_MILL });
  const undo = (node) => node.post(gamePath(game, 'undo'), {}, { 'Idempotency-Key': 'once' });
  const first = await undo(server);
  await server.crash();

  const restarted = await restart(t, server);
  assert.deepEqual(expectStatus(await undo(restarted), 200), first.body);
  assert.equal((await restarted.reload(game)).ply, game.ply - 1);
});

test('SIGTERM lets a move in progress finish', async (t) => {
  const server = await serverFor(t, ONE_SEARCH_AT_A_TIME);
  // Sanitized, strength 9 thinks about as long as hard otherwise does, and hard too long to drain.
  const game = await server.createGame({ cpu: 'hard', strength: sanitized ? 9 : 10 });
  const { answer } = await moveBehindBacklog(server, game, 'd6', { searches: sanitized ? 0 : 1 });
  const [reply] = await Promise.all([answer, server.stop()]);
  assert.equal(expectStatus(reply, 200).ply, 2);
  assert.deepEqual(await (await restart(t, server)).reload(game), reply.body);
});

for (const signal of ['SIGTERM', 'SIGINT']) {
  test(`${signal} exits 0 without waiting for idle or half-sent requests`, async (t) => {
    const server = await serverFor(t, { 'header-seconds': 600 });
    const halfSent = await Connection.open(server);
    await halfSent.write('GET /healthz HT');
    const [idle] = await idleConnections(server, 1);
    await assert.doesNotReject(server.stop(signal));
    await until('both connections close', () => idle.closed && halfSent.closed);
  });
}
