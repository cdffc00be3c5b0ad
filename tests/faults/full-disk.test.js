// The database's disk fills up, and later has room again.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gamePath, HOST } from '../support/client.js';
import { dump, sqlite } from '../support/database.js';
import { createKey } from '../support/keys.js';
import { scrape } from '../support/metrics.js';
import { position, SHUFFLE, SLIDING } from '../support/morris.js';
import { newTable } from '../support/players.js';
import { built, outputOf, run } from '../support/programs.js';
import { expectProblem, expectStatus } from '../support/reply.js';
import { serverFor } from '../support/server.js';
import { diskFor, enterSmallDisk } from '../support/small-disk.js';
import { EventStream } from '../support/stream.js';
import { until } from '../support/until.js';

const { skip } = enterSmallDisk();

const FAILURES = 'merels_store_failures_total';

async function serverOnDisk(t, flags) {
  const disk = diskFor(t);
  return { disk, server: await serverFor(t, { db: join(disk.folder, 'merels.db'), ...flags }) };
}

const nextMove = (game) => ({ move: SHUFFLE[game.ply % SHUFFLE.length] });

/** A write may still fit in a block that the log already has, so this moves until none does. */
async function fillUp(disk, server) {
  let game = await server.createGame({ position: position(SLIDING), rules: { draw_plies: 1000 } });
  disk.fill();
  for (;;) {
    const reply = await server.post(gamePath(game, 'moves'), nextMove(game));
    if (reply.status !== 200) return expectUnavailable(reply) && game;
    game = reply.body;
  }
}

const expectUnavailable = (reply) => expectProblem(reply, 503, 'busy', /database is unavailable/);

async function awaitFailures(server, count) {
  const wanted = (await scrape(server))[FAILURES] + count;
  await until(`${count} more writes fail`, async () => (await scrape(server))[FAILURES] >= wanted);
}

test('writes get 503 and change nothing, and work once there is room', { skip }, async (t) => {
  const { disk, server } = await serverOnDisk(t);
  const { light, game: online } = await newTable(server);
  const [versusCpu, bot] = [await server.createGame({ cpu: 'easy' }), await createKey(server)];
  const local = await fillUp(disk, server);
  const writes = [
    () => server.post('/v1/games'),
    () => server.post(gamePath(local, 'moves'), nextMove(local)),
    () => server.post(gamePath(versusCpu, 'moves'), { move: 'd6' }),
    () => light.post(gamePath(online, 'moves'), { move: 'd6' }, { 'Idempotency-Key': 'k' }),
    () => server.post('/v1/sign-in', { provider: 'guest' }),
    () => bot.as('newcomer').get('/v1/me'),
  ];

  const before = await dump(server.database);
  for (const write of writes) expectUnavailable(await write());
  assert.deepEqual(await dump(server.database), before);

  disk.free();
  for (const write of writes) assert.ok((await write()).status < 300);
  await server.crash();
  const restarted = await serverFor(t, { db: server.database });
  const plies = [local, versusCpu, online].map(
    async (game) => (await restarted.history(game)).length,
  );
  assert.deepEqual(await Promise.all(plies), [local.ply + 1, 2, 1]);
  assert.equal(await sqlite(server.database, 'PRAGMA integrity_check'), 'ok');
});

test('reads and streams go on, though presence cannot be renewed', { skip }, async (t) => {
  const { disk, server } = await serverOnDisk(t, { 'away-seconds': 3 });
  const { light, dark, game } = await newTable(server);
  const earlyStream = await EventStream.open(dark, gamePath(game, 'events'));
  await fillUp(disk, server);

  await until('a read fails to renew presence', async () => {
    const before = (await scrape(server))[FAILURES];
    await light.read('/v1/me');
    return (await scrape(server))[FAILURES] > before;
  });
  const lateStream = await EventStream.open(light, gamePath(game, 'events'));
  const ofGame = ['', 'moves', 'record', 'board.png'].map((rest) => gamePath(game, rest));
  const others = ['/healthz', '/readyz', '/v1/me/games', '/v1/me/events?after=0&wait=1.5'];
  await Promise.all([...ofGame, ...others].map((target) => light.read(target)));
  await light.read(`${gamePath(game)}?after=1000&wait=1.5`); // past a heartbeat

  disk.free();
  await light.play(game, 'd6');
  for (const stream of [earlyStream, lateStream]) await stream.find(({ ply }) => ply === 1);
});

test('what falls due meanwhile is done afterwards, and is logged once', { skip }, async (t) => {
  const { disk, server } = await serverOnDisk(t);
  const { light, game } = await newTable(server, { move_seconds: 5 });
  await fillUp(disk, server);
  await awaitFailures(server, 20); // the scheduler's
  assert.deepEqual(server.log.match(/database: .*/g), ['database: database or disk is full']);

  const { ply, version } = await server.reload(game);
  disk.free();
  const later = await light.read(`${gamePath(game)}?after=${version}&wait=50`);
  assert.deepEqual([later.ply, later.last_move.by], [ply + 1, 'timeout']);
});

test('it stops cleanly, will not start, and starts with room again', { skip }, async (t) => {
  const { disk, server } = await serverOnDisk(t);
  const game = await fillUp(disk, server);
  await server.stop();

  // The first stop had no room to fold the log into the database. The second has.
  for (let stops = 1; stops <= 2; stops++) {
    disk.fill();
    const args = [`--db=${server.database}`, `--listen=${HOST}:0`];
    const { code, stderr } = await run(built('merelsd'), args, { seconds: 30 });
    assert.equal(code, 1);
    assert.match(stderr, /^merelsd: cannot use the database .*(disk is full|No space left).*\n$/);

    disk.free();
    const restarted = await serverFor(t, { db: server.database });
    assert.deepEqual(await restarted.reload(game), game);
    await restarted.stop();
  }
});

test('a backup that does not fit leaves nothing', { skip }, async (t) => {
  const { disk, server } = await serverOnDisk(t);
  const game = await fillUp(disk, server);
  const [files, backup] = [readdirSync(disk.folder), join(disk.folder, 'backup.db')];
  const { code, stderr } = await run(built('merelsd'), ['backup', server.database, backup]);
  assert.equal(code, 1);
  assert.match(stderr, /disk is full/);
  assert.deepEqual(readdirSync(disk.folder), files);

  disk.free();
  await outputOf(built('merelsd'), ['backup', server.database, backup]);
  expectStatus(await (await serverFor(t, { db: backup })).get(gamePath(game)), 200);
});
