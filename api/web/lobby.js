// The first view: the choice of game. A tap on its empty board is already a move.
import { NO_GUESTS } from './account.js';
import { gameAddress, MATCH, roomAddress } from './address.js';
import { Problem } from './api.js';
import { capitalised, find, make, setText, showPanel, submitted } from './dom.js';
import { showError } from './notices.js';
import { opponent, Outlook } from './outlook.js';
import { offering } from './scene.js';
import { recall, remember } from './storage.js';

/** @import {Context, Game, Level} from './types.js' */

const MOST_RESUMABLE = 3;
const FIRST_LEVEL = 'medium';

/**
 * Made without the token, so that a finished game can still be undone.
 * @param {Context} context
 * @param {{cpu?: string, play_as?: string}} body
 * @param {string} [opening] the point of the player's first man
 */
async function startGame({ api, signal }, body, opening) {
  const { id, version } = await api.send('POST', 'games', { body, signal, anonymous: true });
  if (opening) {
    await api.send('POST', `games/${id}/moves`, { body: { to: opening, version }, signal });
  }
  location.assign(gameAddress(id));
}

/**
 * @param {Context} context
 * @param {string} point
 */
function startByTap(context, point) {
  /** @type {HTMLInputElement} */
  const level = find('[name=cpu]:checked');
  return startGame(context, { cpu: level.value }, point);
}

/**
 * @param {Context} context
 * @param {number} move_seconds
 */
async function openRoom({ api, account, signal }, move_seconds) {
  await account.signIn();
  const { code } = await api.send('POST', 'rooms', { body: { move_seconds }, signal });
  location.assign(roomAddress(code));
}

/** @param {Level[]} levels */
function showLevels(levels) {
  const choose = (/** @type {Level} */ { name, description }) => {
    /** @type {HTMLInputElement} */ (find(`[name=cpu][value=${name}]`)).checked = true;
    setText(find('#level-description'), description);
    remember('level', name);
  };
  for (const level of levels) {
    const radio = make('input', { type: 'radio', name: 'cpu', value: level.name });
    radio.onchange = () => choose(level);
    const label = make('label', {}, radio, capitalised(level.name));
    find('#levels').append(label);
  }
  choose(levels.find(({ name }) => name === (recall('level') ?? FIRST_LEVEL)) ?? levels[0]);
}

/**
 * @param {Context} context
 * @returns {Promise<Game[]>}
 */
async function bookmarkedGames({ api, signal }) {
  const id = recall('game');
  try {
    const game = id ? await api.get(`games/${id}`, signal) : null;
    return game?.status === 'active' ? [game] : [];
  } catch (error) {
    if (!(error instanceof Problem && error.status === 404)) throw error;
    remember('game', null);
    return [];
  }
}

/** @param {Context} context */
async function linksToUnfinished(context) {
  const { api, account, signal } = context;
  const path = `me/games?status=active&limit=${MOST_RESUMABLE}`;
  const online = account.me ? (await api.get(path, signal)).games : [];
  return [...online, ...(await bookmarkedGames(context))].map((game) => {
    const outlook = new Outlook(game, account.me);
    const against = outlook.you
      ? `against ${outlook.nameOf(opponent(outlook.you))}`
      : 'on one screen';
    const text = make('span', {}, `Resume your game ${against}`);
    return make('a', { className: 'resume', href: gameAddress(game.id) }, text);
  });
}

/** Gives a function that starts one thing at a time, so that a double tap starts one game. */
function oneAtATime() {
  let isBusy = false;
  return async (/** @type {() => Promise<void>} */ start) => {
    if (isBusy) return;
    isBusy = true;
    await start().catch(showError);
    isBusy = false;
  };
}

/** @param {Context} context */
function listen(context) {
  const attempt = oneAtATime();
  /** @type {Record<string, (choices: Record<string, string>) => Promise<void>>} */
  const forms = {
    computer: (choices) => startGame(context, choices),
    'one-screen': () => startGame(context, {}),
    'random-match': async () => location.assign(MATCH),
    'open-room': ({ seconds }) => openRoom(context, Number(seconds)),
    'join-room': async ({ code }) => location.assign(roomAddress(code.trim())),
  };
  for (const [id, start] of Object.entries(forms)) {
    find(`#${id}`).onsubmit = (event) => {
      const choices = submitted(event);
      attempt(() => start(choices));
    };
  }
  context.board.show({
    turn: 'light',
    offers: offering(context.board.pointNames, 'place'),
    caption: 'Tap a point',
    onTap: (point) => point && attempt(() => startByTap(context, point)),
  });
}

/** @param {Context} context */
export async function showLobby(context) {
  const { api, account, signal } = context;
  /** @type {[{levels: Level[]}, HTMLElement[] | void]} */
  const [{ levels }, links] = await Promise.all([
    api.get('levels', signal),
    linksToUnfinished(context).catch(showError),
  ]);
  signal.throwIfAborted();
  showPanel('lobby');
  find('#unfinished').append(...(links ?? []));
  showLevels(levels.filter(({ available }) => available));
  for (const control of document.querySelectorAll('.online')) {
    control.toggleAttribute('disabled', !account.canPlayOnline);
  }
  setText(find('#no-guests'), account.canPlayOnline ? '' : NO_GUESTS);
  listen(context);
}
