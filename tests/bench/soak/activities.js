// What the soak's clients do. Every reply that is read is checked, as in the tests.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gamePath } from '../../support/client.js';
import { position, shuffles, SLIDING } from '../../support/morris.js';
import { befriend, newTable, signInMany, startMatch } from '../../support/players.js';
import { longPoll } from '../../support/poll.js';
import { outputOf } from '../../support/programs.js';
import { exportRecord, importRecord } from '../../support/records.js';
import { expectStatus } from '../../support/reply.js';
import { EventStream } from '../../support/stream.js';
import { Connection, head, requestText } from '../../support/wire.js';

const get = (target) => ({ method: 'GET', target });

/** `playerOf` gives the client for a side. */
async function playSome(game, turns, playerOf) {
  for (let turn = 0; turn < turns && game.status === 'active'; turn++) {
    game = await playerOf(game.turn).play(game, game.legal_moves.at(-turn % 2));
  }
  return game;
}

async function playAnonymously(server) {
  const game = await server.createGame();
  const stream = await EventStream.open(server, gamePath(game, 'events'));
  await playSome(game, 12, () => server);
  await server.act(game, 'undo');
  await server.act(game, 'resign');
  assert.equal((await stream.rest()).at(-1).status, 'finished');
}

async function playTheComputer(server, round) {
  const game = await server.createGame({ cpu: round % 4 ? 'easy' : 'medium' });
  await playSome(game, 5, () => server);
  if (round % 2) expectStatus(await server.delete(gamePath(game)), 204);
}

async function playInARoom(server) {
  const table = await newTable(server);
  const { light, dark, game } = table;
  const stream = await EventStream.open(dark, '/v1/me/events');
  const poll = await longPoll(dark, `${gamePath(game)}?after=${game.version}&wait=60`);
  await playSome(game, 8, (side) => table[side]);
  expectStatus(await poll.reply(), 200);
  await befriend(light, dark);
  await light.act(game, 'resign');
  await Promise.all([light.stats(), dark.read('/v1/me/games')]);
  stream.close();
}

async function playAMatch(server) {
  const players = await signInMany(server, 2);
  const game = await startMatch(...players);
  await playSome(game, 4, (side) => players.find(({ id }) => id === game.players[side].id));
  await players[0].act(game, 'resign');
  await players[1].read('/v1/leaderboard');
  await players[1].deleteAccount();
}

/** The scheduler plays for those who have gone, and ends the game. */
const walkAway = (server) => newTable(server, { move_seconds: 5 });

async function lookAndCopy(server, round) {
  const game = await playSome(await server.createGame(), 3, () => server);
  for (const picture of ['board.txt', 'board.svg', `board.png?size=${128 + (round % 8) * 64}`]) {
    await server.read(gamePath(game, picture));
  }
  assert.equal((await importRecord(server, await exportRecord(server, game))).ply, game.ply);
  await server.read('/');
  await server.read('/metrics');
}

async function makeMistakes(server) {
  const key = { 'Idempotency-Key': randomUUID() };
  const game = expectStatus(await server.post('/v1/games', {}, key), 201);
  assert.equal(expectStatus(await server.post('/v1/games', {}, key), 201).id, game.id);
  expectStatus(await server.post('/v1/games', { cpu: 'easy' }, key), 422);
  expectStatus(await server.post(gamePath(game, 'moves'), { move: 'a1-a4' }), 422);
  expectStatus(await server.post('/v1/games', '{"cpu":'), 400);
  expectStatus(await server.post('/v1/games/import', 'no record'), 400);
  expectStatus(await server.post('/v1/games', ' '.repeat(300_000)), 413);
  expectStatus(await server.get('/v1/me', { Authorization: `Bearer ${randomUUID()}` }), 401);
  expectStatus(await server.get(gamePath({ id: randomUUID() })), 404);
}

async function vanish(server, round) {
  const game = await server.createGame({ cpu: 'easy' });
  const move = { method: 'POST', target: gamePath(game, 'moves'), body: { move: 'a1' } };
  const beginnings = [
    'GET /healthz HTTP/1.1\r\nHost:',
    head(move, 'Content-Length: 100000') + ' '.repeat(50_000),
    requestText(move),
    head(get('/openapi.yaml')).repeat(4),
    head(get(gamePath(game, 'events'))),
    head(get(`${gamePath(game)}?after=99&wait=120`)),
  ];
  const leave = async (beginning) => {
    const connection = await Connection.open(server);
    connection.stopReading();
    await connection.write(beginning);
    await sleep(100);
    connection[round % 2 ? 'close' : 'reset']();
  };
  await Promise.all(beginnings.map(leave));
}

/** Runs of a slow read, on every I/O thread at once. */
async function readTogether(server) {
  const READS = 10;
  const options = { position: position(SLIDING), rules: { draw_plies: 1000 }, moves: shuffles(60) };
  const request = get(gamePath(await server.createGame(options), 'moves'));
  const read = async () => {
    const connection = await Connection.open(server);
    await connection.write(head(request).repeat(READS));
    for (let i = 0; i < READS; i++) expectStatus(await connection.uncheckedReply(request), 200);
    connection.close();
  };
  await Promise.all(Array.from({ length: 4 }, read));
}

/** Keeps a snapshot open, as the backup of a large file does. No checkpoint can pass it. */
const holdASnapshot = ({ database }) =>
  outputOf('sqlite3', [
    database,
    '.timeout 10000',
    'BEGIN',
    'SELECT count(*) FROM games',
    '.shell sleep 2',
  ]);

/** Each, and the milliseconds from one start of it to the next. */
export const ACTIVITIES = [
  [playAnonymously, 400],
  [playTheComputer, 500],
  [playInARoom, 700],
  [playAMatch, 900],
  [walkAway, 2000],
  [lookAndCopy, 800],
  [makeMistakes, 600],
  [vanish, 500],
  [readTogether, 500],
  [holdASnapshot, 5000],
];
