// The two waits for an opponent: in a room, and for a random match.
import { gameAddress, roomAddress } from './address.js';
import { POLL_SECONDS, Problem } from './api.js';
import { find, setText, showPanel } from './dom.js';
import { showError } from './notices.js';

/** @import {Context, Room, Ticket} from './types.js' */

/** @param {Ticket | null} ticket */
function enterGame(ticket) {
  if (ticket?.game_id) location.replace(gameAddress(ticket.game_id));
}

/**
 * Ends a wait that the player has left, or a game would start without them. If one just has, they
 * are taken to it.
 * @param {Context} context
 * @param {string} path
 */
async function giveUp({ api }, path) {
  try {
    enterGame(await api.send('DELETE', path));
  } catch (error) {
    if (!(error instanceof Problem && error.status === 409)) throw error;
    enterGame(await api.get(path));
  }
}

/**
 * @param {Context} context
 * @param {string} path of the room or ticket
 * @param {Ticket} ticket
 * @param {string} ifExpired
 */
async function awaitOpponent(context, path, ticket, ifExpired) {
  const { api, signal } = context;
  try {
    while (ticket.status === 'waiting') {
      ticket = await api.get(`${path}?wait=${POLL_SECONDS}`, signal);
    }
  } finally {
    if (signal.aborted) giveUp(context, path).catch(showError);
  }
  if (ticket.status === 'expired') throw new Error(ifExpired);
  enterGame(ticket);
}

/**
 * Plain-http hosts have no navigator.clipboard, but they can still copy a selection.
 * @param {HTMLInputElement} link
 */
async function copy(link) {
  link.select();
  if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
  else if (!document.execCommand('copy')) return;
  setText(find('#copy'), 'Copied');
}

/** @param {Room} room */
function showInvitation({ code }) {
  showPanel('room');
  /** @type {HTMLInputElement} */
  const link = find('#room-link');
  link.value = new URL(roomAddress(code), location.href).href;
  setText(find('#room-code'), code);
  find('#copy').onclick = () => copy(link).catch(showError);
}

/**
 * The host waits here, and anyone else joins.
 * @param {Context} context
 * @param {string} code
 */
export async function showRoom(context, code) {
  const { api, account, signal } = context;
  const path = `rooms/${code}`;
  await account.signIn();
  /** @type {Room} */
  const room = await api.get(path, signal);
  if (room.host.id !== account.me?.id) {
    return enterGame(await api.send('POST', `${path}/join`, { signal }));
  }
  showInvitation(room);
  await awaitOpponent(context, path, room, 'Nobody joined in time, so the room has closed.');
}

/** @param {Context} context */
export async function showMatch(context) {
  showPanel('match');
  await context.account.signIn();
  context.signal.throwIfAborted();
  // Not abortable: a ticket that may have been taken must be known, to be given up.
  const ticket = await context.api.send('POST', 'matchmaking');
  await awaitOpponent(
    context,
    'matchmaking',
    ticket,
    'Nobody else is looking for a game just now.',
  );
}
