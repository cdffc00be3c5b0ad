import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expectSamples } from '../support/metrics.js';
import { befriend, newTable, signInMany } from '../support/players.js';
import { longPoll } from '../support/poll.js';
import { expectStatus } from '../support/reply.js';
import { serverFor, sharedServer } from '../support/server.js';
import { EventStream } from '../support/stream.js';
import { until } from '../support/until.js';

const server = await sharedServer();

const EVENTS = '/v1/me/events';

async function expectEvent(stream, expected) {
  const event = await stream.next();
  assert.deepEqual(event, { ...event, ...expected });
  return event;
}

test('one stream takes a player from a friend request to a rematch', async () => {
  const [ann, bob] = await signInMany(server, 2);
  const stream = await EventStream.open(bob, EVENTS);
  await ann.askFriend(bob);
  await expectEvent(stream, { type: 'friend_request', player_id: bob.id, from: ann.profile });
  await bob.askFriend(ann);
  assert.equal((await ann.events()).at(-1).type, 'friend_added');

  const room = await ann.openRoom({ invite: bob.id, play_as: 'light' });
  const invite = await stream.find(({ type }) => type === 'invite');
  assert.deepEqual([invite.from, invite.room], [ann.profile, room.code]);
  const { game_id } = await bob.join(room);
  const game = { id: game_id };
  await expectEvent(stream, { type: 'game_started', game_id });

  await ann.play(game, 'd6');
  const turn = await expectEvent(stream, { type: 'your_turn', game_id });
  assert.equal(turn.game.last_move.move, 'd6');
  for (const [action, type] of [
    ['draw', 'draw_offer'],
    ['resign', 'game_over'],
    ['rematch', 'rematch_offer'],
  ]) {
    await ann.act(game, action);
    await expectEvent(stream, { type, game_id });
  }
  const { rematch_id } = await bob.act(game, 'rematch');
  await expectEvent(stream, { type: 'game_started', game_id: rematch_id });
  stream.close();
});

test('a new stream starts from now, and can be resumed before its first event', async () => {
  const [ann, early, late] = await signInMany(server, 3);
  await early.askFriend(ann);
  const first = await EventStream.open(ann, EVENTS);
  const lastId = await until('the stream gives an id', () => first.lastId);
  first.close();

  await late.askFriend(ann);
  const second = await EventStream.open(ann, EVENTS, { 'Last-Event-ID': lastId });
  assert.deepEqual((await second.next()).from, late.profile);
  second.close();
});

test('a long absence and a crash lose no event', async (t) => {
  const first = await serverFor(t);
  const [ann, ...others] = await signInMany(first, 121);
  await Promise.all(others.map((other) => other.askFriend(ann)));
  await first.crash();

  ann.server = await serverFor(t, { db: first.database });
  const stream = await EventStream.open(ann, EVENTS, { 'Last-Event-ID': 0 });
  const unheard = new Set(others.map(({ id }) => id));
  while (unheard.size > 0) assert.ok(unheard.delete((await stream.next()).from.id));
  stream.close();
});

test('a long poll waits for an event, and says where to go on from', async (t) => {
  const quiet = await serverFor(t);
  const [ann, bob] = await signInMany(quiet, 2);
  const poll = await longPoll(bob, `${EVENTS}?wait=120`);
  await expectSamples(quiet, { merels_http_long_polls: 1 });
  await ann.askFriend(bob);
  const { events, last_id } = expectStatus(await poll.reply(), 200);
  assert.deepEqual(
    events.map(({ id, type }) => [id, type]),
    [[last_id, 'friend_request']],
  );
  assert.deepEqual(await bob.read(`${EVENTS}?after=${last_id}&wait=0`), { events: [], last_id });
});

test('an old event carries the game as it is now', async () => {
  const { light, dark, game } = await newTable(server);
  const finished = await light.act(game, 'resign');
  const [started] = await dark.events();
  assert.deepEqual([started.type, started.game], ['game_started', finished]);
});

test('a stream tells a revoked token nothing more', async () => {
  const [ann, bob] = await signInMany(server, 2);
  await befriend(ann, bob);
  const stream = await EventStream.open(bob, EVENTS);
  await bob.post('/v1/sign-out');
  await ann.openRoom({ invite: bob.id });
  assert.deepEqual(await stream.rest(), []);
});

test('deleting an account ends its stream', async () => {
  const [ann] = await signInMany(server, 1);
  const stream = await EventStream.open(ann, EVENTS);
  await ann.deleteAccount();
  assert.deepEqual(await stream.rest(), []);
});
