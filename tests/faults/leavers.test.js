// Clients that vanish at each stage of a request, by closing or with a reset.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gamePath } from '../support/client.js';
import { expectSamples, metricsPortOf, scrape } from '../support/metrics.js';
import { until } from '../support/until.js';
import { head, requestText } from '../support/wire.js';
import { CREATE, expectService, guardedServer, LARGE_REPLY, TRANSPORTS } from './guarded.js';

const CROWD = 40;
const SEARCHES = 'merels_pool_jobs{pool="search"}';
const AT_REST = { merels_http_streams: 0, merels_http_long_polls: 0, [SEARCHES]: 0 };

const get = (target) => head({ method: 'GET', target });
const post = (target, body) => requestText({ method: 'POST', target, body });

/** What each sends, and the metric that shows when the server has got that far. */
const stagesOf = (game) => [
  ['GET /healthz HTTP/1.1\r\nHost:'],
  [head(CREATE, 'Content-Length: 200000') + ' '.repeat(100_000)],
  [head(LARGE_REPLY).repeat(8)],
  [post(CREATE.target, {})],
  [get(`${gamePath(game, 'board.png')}?size=256`)],
  [get(`${gamePath(game)}?after=${game.version}&wait=120`), 'merels_http_long_polls'],
  [get(gamePath(game, 'events')), 'merels_http_streams'],
];

for (const [transport, flags] of Object.entries(TRANSPORTS)) {
  for (const leave of ['close', 'reset']) {
    test(`${transport}: clients that ${leave} at any stage leave nothing behind`, async (t) => {
      // libmicrohttpd misses a close that comes with part of a request, so the deadline ends that.
      const guarded = await guardedServer(t, { ...flags, 'header-seconds': 3 });
      const { server } = guarded;
      const metrics = await metricsPortOf(server);
      for (const [text, metric] of stagesOf(await server.createGame())) {
        const crowd = await guarded.crowd(CROWD, async (connection) => {
          connection.stopReading();
          await connection.write(text);
          if (!metric) connection[leave]();
        });
        if (metric) await expectSamples(metrics, { [metric]: CROWD });
        crowd.forEach((connection) => connection[leave]());
        await expectService(server);
      }
      await expectSamples(metrics, AT_REST);
      metrics.disconnect();
      await guarded.expectRecovery();
    });

    test(`${transport}: clients that ${leave} in mid-search free their places`, async (t) => {
      const guarded = await guardedServer(t, { ...flags, 'cpu-threads': 1, 'cpu-queue': 8 });
      const { server } = guarded;
      const metrics = await metricsPortOf(server);
      const game = await server.createGame({ cpu: 'hard' });
      const requests = [
        post('/v1/analysis', { level: 'hard' }),
        get(gamePath(await server.createGame(), 'hint')),
        post(gamePath(game, 'moves'), { move: 'a1' }),
      ];
      const crowd = await guarded.crowd(requests.length);
      await server.whileFrozen(() => Promise.all(crowd.map((each, i) => each.write(requests[i]))));
      const started = 'merels_pool_jobs_started_total{pool="search"}';
      await until('a search has begun', async () => (await scrape(metrics))[started] > 0);
      crowd.forEach((connection) => connection[leave]());

      await until('the computer replies', async () => (await server.reload(game)).ply === 2);
      await expectSamples(metrics, AT_REST);
      assert.ok((await server.analyse({ level: 'easy' })).best_move);
      metrics.disconnect();
      await guarded.expectRecovery();
    });
  }
}
