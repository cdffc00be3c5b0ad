// Clients that do not read what they asked for, and a log that nobody reads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, gamePath, HOST } from '../support/client.js';
import { specText } from '../support/contract.js';
import { scratchFile } from '../support/database.js';
import { position, SHUFFLE, SLIDING } from '../support/morris.js';
import { built, launch, sanitized } from '../support/programs.js';
import { expectStatus } from '../support/reply.js';
import { until } from '../support/until.js';
import { peakResidentMiB, socketQueues } from '../support/usage.js';
import { Connection, head } from '../support/wire.js';
import {
  BUDGET_MIB,
  expectService,
  guardedServer,
  HEALTH,
  LARGE_REPLY,
  TRANSPORTS,
} from './guarded.js';

const askWithoutReading = (text) => (connection) => {
  connection.stopReading();
  connection.write(text);
};

/** Waits until the server can send no more, and checks how much the kernel has let it queue. */
async function expectShortQueues(server) {
  const unsent = () => socketQueues(server).map((queue) => queue.unsent);
  await until('the server has stopped sending', async () => {
    const before = unsent().join();
    await sleep(300);
    return Math.max(...unsent()) > 0 && unsent().join() === before;
  });
  const longest = Math.max(...unsent());
  assert.ok(longest < 256 * 1024, `${longest} bytes wait in the kernel for one client`);
}

for (const [transport, flags] of Object.entries(TRANSPORTS)) {
  test(`${transport}: unread replies share a budget, and older ones are dropped`, async (t) => {
    const guarded = await guardedServer(t, flags);
    const REQUESTS = 8;
    const ask = askWithoutReading(head(LARGE_REPLY).repeat(REQUESTS));
    await guarded.crowd(600, ask);
    await expectShortQueues(guarded.server);
    const [latecomer] = await guarded.crowd(1, ask);
    await expectShortQueues(guarded.server);
    await expectService(guarded.server);
    guarded.expectGrowthUnder(BUDGET_MIB + 32);
    const kept = guarded.extraSockets();
    assert.ok(kept * specText.length < 1.1 * BUDGET_MIB * 2 ** 20, `${kept} are still open`);

    latecomer.resumeReading();
    for (let i = 0; i < REQUESTS; i++) {
      assert.equal((await latecomer.reply(LARGE_REPLY)).text, specText);
    }
    await guarded.expectRecovery();
  });

  test(`${transport}: pipelined requests wait for their client to read`, async (t) => {
    const guarded = await guardedServer(t, flags);
    const REQUESTS = 5000;
    const [connection] = await guarded.crowd(4, askWithoutReading(head(HEALTH).repeat(REQUESTS)));
    await expectShortQueues(guarded.server);
    await expectService(guarded.server);
    guarded.expectGrowthUnder(6);

    connection.resumeReading();
    const answered = () => connection.unread.toString().split('{"status":"ok"}').length - 1;
    await until('all are answered', () => answered() === REQUESTS);
    await guarded.expectRecovery();
  });

  test(`${transport}: a stream that is not read piles nothing up, and catches up`, async (t) => {
    const guarded = await guardedServer(t, flags);
    const { server } = guarded;
    const PLIES = 800;
    const game = await server.createGame({
      position: position(SLIDING),
      rules: { draw_plies: 1000 },
    });
    const stream = head({ method: 'GET', target: gamePath(game, 'events') });
    const [connection] = await guarded.crowd(5, askWithoutReading(stream));
    for (let ply = 0; ply < PLIES; ply++) await server.play(game, SHUFFLE[ply % SHUFFLE.length]);
    await expectShortQueues(server);
    guarded.expectGrowthUnder(8);

    connection.resumeReading();
    const { version } = await server.reload(game);
    await until('the latest state comes', () => connection.unread.includes(`id: ${version}\n`));
    assert.ok(connection.unread.toString().split('\ndata: ').length < PLIES, 'none was skipped');
    await guarded.expectRecovery();
  });
}

/** A server whose log is a pipe that the test may stop reading. */
async function serverWithLog(t) {
  const flags = [`--listen=${HOST}:0`, `--db=${scratchFile()}`, '--rate-limit=0'];
  const running = launch(built('merelsd'), flags);
  const [, port] = await until('merelsd listens', () => running.stderr.match(/:(\d+)\n/));
  const client = new Client(Number(port));
  t.after(() => running.child.kill('SIGKILL'));
  t.after(() => client.disconnect());
  return { running, client, log: running.child.stderr };
}

/** Each request's line takes over a kilobyte, since the log escapes these bytes. */
async function fillLog(client, lines) {
  const BATCH = 100;
  const request = { method: 'GET', target: `/${'\xff'.repeat(300)}` };
  const batch = Buffer.from(head(request).repeat(BATCH), 'latin1');
  const connection = await Connection.open(client);
  for (let sent = 0; sent < lines; sent += BATCH) {
    await connection.write(batch);
    for (let i = 0; i < BATCH; i++) expectStatus(await connection.uncheckedReply(request), 404);
  }
  connection.close();
}

test('a log that is not read loses lines, and says how many', async (t) => {
  const { running, client, log } = await serverWithLog(t);
  const LINES = 20_000;
  const memory = peakResidentMiB(running.child);
  log.pause();
  await fillLog(client, LINES);
  const growth = peakResidentMiB(running.child) - memory;
  assert.ok(sanitized || growth < 10, `memory grew by ${growth} MiB`);

  log.resume();
  let requests = LINES;
  const written = () => running.stderr.match(/ GET \//g).length;
  const dropped = () =>
    [...running.stderr.matchAll(/dropped (\d+) lines/g)].reduce((sum, [, n]) => sum + +n, 0);
  await until('the loss is reported', async () => {
    await client.read('/healthz');
    requests++;
    return dropped() > 0;
  });
  await until('every line is written or counted', () => written() + dropped() === requests);
});

test('a log that is not read does not keep the service from stopping', async (t) => {
  const { running, client, log } = await serverWithLog(t);
  log.pause();
  await fillLog(client, 1000);
  running.child.kill('SIGTERM');
  await until('merelsd ends well', () => running.child.exitCode === 0);
  log.resume();
});

test("the service outlives its log's reader", async (t) => {
  const { client, log } = await serverWithLog(t);
  log.destroy();
  await fillLog(client, 1000);
  await expectService(client);
});
