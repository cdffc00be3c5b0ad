// Games in which two sides can shuffle for a long time, and loads that read them or move in them.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratchFile, sql } from '../support/database.js';
import { position, SHUFFLE, SLIDING, words } from '../support/morris.js';
import { newTable } from '../support/players.js';
import { seeded } from '../support/random.js';
import { measure } from './measure.js';

const SCRIPT = fileURLToPath(new URL('games.lua', import.meta.url));
const AT_A_TIME = 64;
const TERMS = { rules: { draw_plies: 1000 }, move_seconds: 3600 };

export const OPENING = words('d6 f4 d2 b4 g4 d7 a4 d1 d5 d3 e4 f6');
export const NOBODY_GOES_AWAY = { 'away-seconds': 3600 };

export async function many(count, make) {
  const made = [];
  while (made.length < count) {
    const length = Math.min(AT_A_TIME, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, i) => make(made.length + i)))));
  }
  return made;
}

export async function anonymousGame(server, moves = []) {
  const { id } = await server.createGame({
    position: position(SLIDING),
    rules: TERMS.rules,
    moves,
  });
  return { id };
}

export const onlineTable = (server) => newTable(server, TERMS);

export async function onlineGame(server) {
  const { light, dark, game } = await onlineTable(server);
  return { id: game.id, players: [light.token, dark.token] };
}

export async function keyedGame(key, number) {
  const [light, dark] = [`light${number}`, `dark${number}`];
  const { id } = await key.as(light).createGame({ opponent: dark, ...TERMS });
  return { id, players: [key.token, key.token, light, dark] };
}

/** The API starts an online game only from the empty board. */
export const skipPlacing = (db) =>
  sql(db, `UPDATE games SET position = '${position(SLIDING)}' WHERE online = 1`);

/** So that the order has nothing to do with that of a table or an index. */
function shuffled(items) {
  const random = seeded(1);
  const keyed = items.map((item) => [random(2 ** 30), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

function load(server, games, ...scriptArguments) {
  const file = scratchFile();
  const lines = games.map(({ id, ply = 0, players = [] }) => [id, ply, ...players].join(' '));
  writeFileSync(file, shuffled(lines).join('\n'));
  return measure(server, '/', '-s', SCRIPT, '--', file, ...scriptArguments);
}

export const measureReads = (server, games) => load(server, games);

/** Each game must have its `ply`, unless that is 0. */
export const measureMoves = (server, games, { keyed = false } = {}) =>
  load(server, games, SHUFFLE.join(' '), keyed ? 'keyed' : '');

/** The stored games that meet a condition, with their plies. */
export async function gamesWhere(server, condition) {
  const rows = await sql(server.database, `SELECT id, ply FROM games WHERE ${condition}`);
  return rows
    .split('\n')
    .map((row) => row.split('|'))
    .map(([id, ply]) => ({ id, ply }));
}

/** The same games, at the plies that earlier loads have left them at. */
export async function refreshed(server, games) {
  const plies = new Map((await gamesWhere(server, 'true')).map(({ id, ply }) => [id, ply]));
  return games.map((game) => ({ ...game, ply: plies.get(game.id) }));
}
