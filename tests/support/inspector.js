// A sqlite3 shell that stays open on a file, for tests that dump and restore it thousands of times.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { scratchFile, tablesOf } from './database.js';

const END = 'That is all.';

export async function inspectorFor(t, file) {
  const shell = spawn('sqlite3', ['-bail', file], { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => shell.stdin.end());
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();

  async function ask(commands) {
    shell.stdin.write(`${commands}\n.print ${END}\n`);
    const answer = [];
    for (let line; (line = await lines.next()).value !== END; answer.push(line.value)) {
      if (line.done) throw new Error(`sqlite3 could not run ${commands}`);
    }
    return answer;
  }

  await ask('.timeout 10000\nPRAGMA synchronous = OFF;');
  const selects = (await tablesOf(file)).map((table) => `SELECT '${table}', * FROM ${table};`);
  return {
    ask,
    dump: () => ask(selects.join(' ')),
    /** Gives a function that puts back what the file holds now. */
    async save() {
      const copy = scratchFile();
      await ask(`.backup '${copy}'`);
      return () => ask(`.restore '${copy}'`);
    },
  };
}
