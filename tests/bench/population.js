// Fills a database with more games than the API could make in good time, by copying a few.
import { scratchFile, sqlite } from '../support/database.js';
import { shuffles } from '../support/morris.js';
import { startServer } from '../support/server.js';
import { anonymousGame, many } from './games.js';

const hex = (bytes) => `lower(hex(randomblob(${bytes})))`;
export const RANDOM_UUID = [4, 2, 2, 2, 6].map(hex).join(" || '-' || ");

const A_DAY_AHEAD = '(unixepoch() + 86400) * 1000';

/** One game in ten is on the scheduler's list, as if its clock were running. */
const copying = (count, originals, columns) => `
  PRAGMA cache_size = -1000000; PRAGMA synchronous = OFF;
  BEGIN;
  CREATE TEMP TABLE copies AS
    SELECT ${RANDOM_UUID} AS new_id, value % ${originals} + 1 AS original
    FROM generate_series(${originals + 1}, ${count});
  INSERT INTO turn_runs SELECT new_id, last_ply, turns
    FROM copies JOIN games ON games.rowid = original JOIN turn_runs ON game_id = id ORDER BY new_id;
  INSERT INTO games (id, ${columns})
    SELECT new_id, ${columns} FROM copies CROSS JOIN games ON games.rowid = original;
  UPDATE games SET due_at = ${A_DAY_AHEAD} WHERE abs(random()) % 10 = 0;
  COMMIT;`;

/** A file of `count` anonymous games, in equal shares at each of `plies`. */
export async function populate(count, plies) {
  const db = scratchFile();
  const server = await startServer({ db });
  await many(plies.length, (i) => anonymousGame(server, shuffles(plies[i])));
  await server.stop();
  const columns = "SELECT group_concat(name) FROM pragma_table_info('games') WHERE name <> 'id'";
  await sqlite(db, copying(count, plies.length, await sqlite(db, columns)));
  return db;
}
