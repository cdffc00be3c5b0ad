// What the benchmarks of the service share.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { outputOf } from '../support/programs.js';
import { residentMiB } from '../support/usage.js';

export const CONNECTIONS = 64;
export const SECONDS = 3;

/** Summed over its threads, so one that has ended is left out. /proc/PID/stat is too coarse. */
export function cpuMicroseconds({ pid }) {
  const nanoseconds = (task) =>
    parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task), 0) / 1000;
}

export const residentMegabytes = (server) => (residentMiB(server) * 2 ** 20) / 1e6;

/** `load` counts the requests that it makes. Gives their rate, and the server's CPU µs for each. */
export async function meter(server, load) {
  const before = cpuMicroseconds(server);
  const requests = await load();
  return { rate: requests / SECONDS, cost: (cpuMicroseconds(server) - before) / requests };
}

/** Meters a load of `path` by wrk. */
export const measure = (server, path, ...wrkArgs) =>
  meter(server, async () => {
    const load = ['-t1', `-c${CONNECTIONS}`, `-d${SECONDS}s`, `http://${server.address}${path}`];
    const report = await outputOf('wrk', [...load, ...wrkArgs]);
    assert.doesNotMatch(report, /Non-2xx|Socket errors/, report);
    return Number(report.match(/(\d+) requests in/)[1]);
  });

export const median = (numbers) =>
  [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];

/**
 * Takes the named measurements in turn, round after round, so that a noisy moment favours none.
 * Gives the runs of each, without a first round that warms up.
 */
export async function takeTurns(measurements, rounds = 5) {
  const results = mapValues(measurements, () => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [name, take] of Object.entries(measurements)) results[name].push(await take());
  }
  return mapValues(results, (runs) => runs.slice(1));
}

export const medians = (runs) => mapValues(runs[0], (_, key) => median(runs.map((r) => r[key])));

/** Likewise, but gives the median of each figure. */
export const inRounds = async (measurements, rounds) =>
  mapValues(await takeTurns(measurements, rounds), medians);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export const printRow = (name, ...figures) =>
  console.log(name.padEnd(20) + figures.map((figure) => figure.padStart(18)).join(''));

export const printFigure = (name, figure, remark = '') =>
  console.log(name.padEnd(48) + figure.toFixed(2).padStart(8) + remark);

/** Takes one of the two bounds. A figure that is outside it makes the whole run fail. */
export function printTarget(name, figure, { most, least }) {
  const [isMet, bound] =
    least === undefined
      ? [figure <= most, `at most ${most}`]
      : [figure >= least, `at least ${least}`];
  printFigure(name, figure, `  ${bound}${isMet ? '' : ': MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
