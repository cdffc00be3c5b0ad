// Perfect moves by HTTP over whole games, and the memory that they leave the server with.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { gamePath } from '../support/client.js';
import { repository } from '../support/programs.js';
import { startServer } from '../support/server.js';
import { CLASSIC_SET } from '../support/tables.js';
import { statusField } from '../support/usage.js';
import { printRow } from './measure.js';

const GAMES = 200;
const REVIEWS_AT_ONCE = 50;
const FILLING_ROUNDS = 3;
const THREADS = 16;
const MOST = { median: 10, percentile99: 150, megabytes: 128 };

const tables = resolve(repository, process.env.MERELS_TABLES || 'tables');

/** All that is resident and not a file's: the heap, and the stacks too. */
const heapMegabytes = (server) => (statusField(server, 'RssAnon') * 1024) / 1e6;

/** Plays `medium`, from a server of its own, against `perfect`. Gives each answer's time. */
async function playGame(server, rival, seed) {
  let game = await server.createGame({
    cpu: 'perfect',
    play_as: seed % 2 ? 'dark' : 'light',
    seed,
  });
  const times = [];
  while (game.status === 'active') {
    const { best_move } = await rival.analyse({ position: game.position, level: 'medium', seed });
    const sent = performance.now();
    game = await json(
      await server.send('POST', gamePath(game, 'moves'), { body: { move: best_move } }),
    );
    if (game.cpu_reply) times.push(performance.now() - sent);
  }
  assert.notEqual(game.players[game.result.winner]?.kind, 'human', `perfect lost game ${seed}`);
  return { game, times };
}

async function timeMoves(server, rival) {
  const [games, times] = [[], []];
  for (let seed = 0; seed < GAMES; seed++) {
    const played = await playGame(server, rival, seed);
    games.push(played.game);
    times.push(...played.times);
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * times.length)];
  return { games, moves: times.length, median: at(0.5), percentile99: at(0.99) };
}

/** Many reviews at once keep every thread reading, which fills its caches. */
async function fillCaches(server, games) {
  const waiting = Array(FILLING_ROUNDS).fill(games).flat();
  while (waiting.length > 0) {
    const batch = waiting.splice(0, REVIEWS_AT_ONCE);
    const reviews = await Promise.all(batch.map((game) => server.read(gamePath(game, 'review'))));
    assert.ok(
      reviews.every(({ exact }) => exact),
      'the tables failed',
    );
  }
}

export default async function benchmark() {
  if (!existsSync(join(tables, CLASSIC_SET, 'placing-00-0-0.tbl'))) {
    return console.log(`Skipped: ${tables} has no whole classic set; see make tables.`);
  }
  const server = await startServer({ tables, 'cpu-threads': THREADS });
  const rival = await startServer();
  try {
    const { games, moves, ...figures } = await timeMoves(server, rival);
    await fillCaches(server, games);
    figures.megabytes = heapMegabytes(server);
    printRow('', 'moves', 'median ms', '99th percentile', 'heap MB');
    printRow('perfect', `${moves}`, ...Object.values(figures).map((figure) => figure.toFixed(1)));
    for (const [name, most] of Object.entries(MOST)) {
      assert.ok(figures[name] <= most, `${name} is over its ${most}`);
    }
  } finally {
    await Promise.all([server.stop(), rival.stop()]);
  }
}
