// What a server takes from its machine, as the kernel tells it.
import { readdirSync, readFileSync, statSync } from 'node:fs';

export function statusField({ pid }, name) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(status.match(new RegExp(`^${name}:\\s*(\\d+)`, 'm'))[1]);
}

export const residentMiB = (server) => statusField(server, 'VmRSS') / 1024;
export const peakResidentMiB = (server) => statusField(server, 'VmHWM') / 1024;
export const threadCount = (server) => statusField(server, 'Threads');
export const descriptorCount = ({ pid }) => readdirSync(`/proc/${pid}/fd`).length;

// Closing a socket removes its entry, so the list can be out of date before it is read.
export const socketCount = ({ pid }) =>
  readdirSync(`/proc/${pid}/fd`).filter((fd) =>
    statSync(`/proc/${pid}/fd/${fd}`, { throwIfNoEntry: false })?.isSocket(),
  ).length;

/** The bytes that the kernel holds for each of the server's connections. */
export function socketQueues({ pid, port }) {
  const ESTABLISHED = '01';
  const pairOf = (text) => text.split(':').map((hex) => parseInt(hex, 16));
  const rows = readFileSync(`/proc/${pid}/net/tcp`, 'utf8').trim().split('\n').slice(1);
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, local, , state]) => pairOf(local)[1] === port && state === ESTABLISHED)
    .map(([, , , , queues]) => pairOf(queues))
    .map(([unsent, unread]) => ({ unsent, unread }));
}
