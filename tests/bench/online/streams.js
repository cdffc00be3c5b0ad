// What open streams cost, and how soon a move reaches the opponent's.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { gamePath } from '../../support/client.js';
import { newTable } from '../../support/players.js';
import { startServer } from '../../support/server.js';
import { until } from '../../support/until.js';
import { socketCount } from '../../support/usage.js';
import { OPENING } from '../games.js';
import { printRow, residentMegabytes } from '../measure.js';

const STREAMS = 10_000;
const AT_A_TIME = 50;
const TIMED_GAMES = 40;

/** A bare response: the tests' reader polls and validates, which would be timed too. */
async function openStream(player, game) {
  const stream = await player.send('GET', gamePath(game, 'events'));
  assert.equal(stream.statusCode, 200);
  stream.socket.setTimeout(0);
  await once(stream, 'data');
  return stream;
}

async function streamingTable(server) {
  const table = await newTable(server);
  const { light, dark, game } = table;
  return { ...table, streams: [await openStream(light, game), await openStream(dark, game)] };
}

async function openCrowd(server) {
  const streams = [];
  while (streams.length < STREAMS) {
    const tables = Array.from({ length: AT_A_TIME }, () => streamingTable(server));
    streams.push(...(await Promise.all(tables)).flatMap((table) => table.streams));
  }
  return streams;
}

function arrivalTime(stream, ply) {
  return new Promise((resolve) => {
    stream.on('data', function look(bytes) {
      if (!bytes.includes(`"ply":${ply},`)) return;
      stream.off('data', look);
      resolve(performance.now());
    });
  });
}

async function printLatency(name, server) {
  const delays = [];
  for (let i = 0; i < TIMED_GAMES; i++) {
    const { light, dark, game, streams } = await streamingTable(server);
    for (const [played, move] of OPENING.entries()) {
      const arrived = arrivalTime(streams[1 - (played % 2)], played + 1);
      const sent = performance.now();
      await [light, dark][played % 2].play(game, move);
      delays.push((await arrived) - sent);
    }
    streams.forEach((stream) => stream.destroy());
  }
  delays.sort((a, b) => a - b);
  const percentile = (percent) => delays[Math.floor((delays.length * percent) / 100)].toFixed(2);
  printRow(name, percentile(50), percentile(99));
}

export default async function benchmark() {
  const server = await startServer();
  try {
    const idle = { megabytes: residentMegabytes(server), sockets: socketCount(server) };
    printRow('move to stream', 'median ms', '99th percentile');
    await printLatency('alone', server);
    const crowd = await openCrowd(server);
    await printLatency('among 10,000', server);
    assert.ok(
      crowd.every(({ destroyed }) => !destroyed),
      'the server dropped a stream',
    );
    const crowded = residentMegabytes(server);

    const vanished = performance.now();
    server.disconnect();
    await until('the server closes every stream', () => socketCount(server) <= idle.sockets);
    const seconds = (performance.now() - vanished) / 1000;

    await sleep(1000); // The heap is trimmed just after the last sockets close.
    console.log();
    printRow('', 'resident MB');
    printRow('at start', idle.megabytes.toFixed(0));
    printRow('10,000 streams', crowded.toFixed(0));
    printRow('clients gone', residentMegabytes(server).toFixed(0));
    console.log(`The streams were closed ${seconds.toFixed(2)} s after their clients began to go.`);
  } finally {
    await server.stop();
  }
}
