// Starts a long poll, so that a test can act while it waits.
import { bearer } from './players.js';
import { idleConnections, requestText } from './wire.js';

/**
 * Sends the request as `player`. `reply()` gives its answer. A test whose answer depends on the
 * poll being parked first must wait for `merels_http_long_polls`, on a server of its own.
 */
export async function longPoll(player, target) {
  const request = { method: 'GET', target, headers: bearer(player.token) };
  const [connection] = await idleConnections(player.server, 1);
  await connection.write(requestText(request));
  await player.read('/v1/leaderboard'); // A round trip, by which time it is most likely parked.
  return { reply: () => connection.reply(request).finally(() => connection.close()) };
}
