// SIGKILL, again and again, while many games are being played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFile, sqlite } from '../support/database.js';
import { signInMany, startGame } from '../support/players.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';

const KILLS = 200;
const TABLES = 12;
const SEED = Number(process.env.MERELS_SEED ?? 1);

/** Plays game after game, and remembers what it was told. With no players it is anonymous. */
class Table {
  /** The moves of each game, by its id: those acknowledged, or found stored after a restart. */
  histories = new Map();
  unanswered = null;
  #game;
  #players;
  #random;

  constructor(seed, players = []) {
    this.#random = seeded(seed);
    this.#players = players;
  }

  async playUntilCutOff(server, onAcknowledged) {
    for (const player of this.#players) player.server = server;
    try {
      for (;;) {
        if (this.#game?.status !== 'active') await this.#begin(server);
        await this.#move(server);
        onAcknowledged();
      }
    } catch (error) {
      if (!/^(ECONN|EPIPE)/.test(error.code)) throw error;
    }
  }

  async #begin(server) {
    const [light, dark] = this.#players;
    this.#game = await (light ? startGame(light, dark) : server.createGame());
    this.histories.set(this.#game.id, []);
  }

  async #move(server) {
    const { id, turn, legal_moves: moves } = this.#game;
    const [light = server, dark = server] = this.#players;
    this.unanswered = moves[this.#random(moves.length)];
    this.#game = await { light, dark }[turn].play(this.#game, this.unanswered);
    this.histories.get(id).push(this.unanswered);
    this.unanswered = null;
  }

  /** The move that was cut off may be stored or not; gives whether it is. Nothing else may differ. */
  async checkLatestGame(server) {
    if (!this.#game) return false;
    const [game, known] = [await server.reload(this.#game), this.histories.get(this.#game.id)];
    const wasStored = this.unanswered !== null && game.ply === known.length + 1;
    if (wasStored) known.push(this.unanswered);
    else assert.equal(game.position, this.#game.position, 'not the acknowledged position');
    await assertHistory(server, game.id, known);
    [this.#game, this.unanswered] = [game, null];
    return wasStored;
  }
}

async function assertHistory(server, id, moves) {
  const stored = (await server.history({ id })).map(({ move }) => move);
  assert.deepEqual(stored, moves);
}

async function setTables(server) {
  const table = async (_, i) =>
    new Table(SEED * 1000 + i, i % 2 ? await signInMany(server, 2) : undefined);
  return Promise.all(Array.from({ length: TABLES }, table));
}

/** The kill comes so many milliseconds after so many moves, while the others are under way. */
async function playAndKill(server, tables, { moves, millis }) {
  let killing;
  const count = () => {
    if (--moves === 0) killing = sleep(millis).then(() => server.crash());
  };
  await Promise.all(tables.map((table) => table.playUntilCutOff(server, count)));
  assert.ok(killing, `merelsd ended by itself:\n${server.log.slice(-2000)}`);
  await killing;
}

test(`${KILLS} SIGKILLs under load lose no acknowledged move`, async (t) => {
  const [db, random] = [scratchFile(), seeded(SEED)];
  let server = await startServer({ db });
  t.after(() => server.stop());
  const tables = await setTables(server);

  const cutOff = { moves: 0, stored: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    await playAndKill(server, tables, { moves: 1 + random(3 * TABLES), millis: random(4) });
    server = await startServer({ db });
    cutOff.moves += tables.filter((table) => table.unanswered).length;
    const stored = await Promise.all(tables.map((table) => table.checkLatestGame(server)));
    cutOff.stored += stored.filter(Boolean).length;
  }

  const histories = tables.flatMap((table) => [...table.histories]);
  for (const [id, moves] of histories) await assertHistory(server, id, moves);
  await server.stop();
  assert.equal(await sqlite(db, 'PRAGMA integrity_check; PRAGMA foreign_key_check'), 'ok');
  assert.ok(cutOff.moves >= KILLS, 'the kills should come while moves are under way');
  const moves = histories.flatMap(([, moves]) => moves).length;
  t.diagnostic(`${moves} moves in ${histories.length} games`);
  t.diagnostic(`${cutOff.moves} moves were cut off, of which ${cutOff.stored} had been stored`);
});
