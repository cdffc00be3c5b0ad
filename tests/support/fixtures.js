// The files that earlier versions wrote. See fixtures/README.md.
import { chmodSync, copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFile, sqlite } from './database.js';
import { emptySchema, psql } from './postgres.js';
import { repository } from './programs.js';

export const fixture = (name) => join(repository, 'tests/fixtures', name);

/** The formats of which there is a fixture, oldest first. `kind` is `database` or `tables`. */
export const formatsOf = (kind) =>
  readdirSync(fixture('.'))
    .flatMap((name) => name.match(`^${kind}-(\\d+)(\\.db)?$`)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);

export function copyOfDatabase(format) {
  const file = scratchFile();
  copyFileSync(fixture(`database-${format}.db`), file);
  chmodSync(file, 0o600);
  return file;
}

/** The same rows, still in their format, as that version would have left them on PostgreSQL. */
export async function postgresCopyOfDatabase(format, postgres) {
  const file = copyOfDatabase(format);
  const inOrder = "sql IS NOT NULL ORDER BY type <> 'table', name <> 'players'";
  const schema = await sqlite(file, `SELECT sql || ';' FROM sqlite_schema WHERE ${inOrder}`);
  const rows = await sqlite(file, '.dump --data-only --newlines');
  const url = await emptySchema(postgres.url);
  await psql(
    url,
    `CREATE TABLE merels ();
     ${schema.replaceAll(' WITHOUT ROWID', '').replaceAll(' TEXT', ' text COLLATE "C"')}
     SET session_replication_role = replica; -- so that rows may come in any order
     ${rows}`,
  );
  return url;
}

/** A file that any version has to migrate: the first fixture, less its last migration. */
export async function olderDatabase() {
  const file = copyOfDatabase(8);
  await sqlite(file, 'DROP INDEX games_anonymous; UPDATE schema_version SET version = 7');
  return file;
}
