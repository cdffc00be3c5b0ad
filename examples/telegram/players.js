// Telegram's users and chats, as Merels knows them.
import { merels } from './merels.js';

/** @import { Game } from './merels.js' */
/** @import { Message, User } from './telegram.js' */

/** @param {{ id: number | string }} user */
export const handleOf = (user) => `user:${user.id}`;

/** @param {Message} message */
export const refOf = (message) => `chat:${message.chat.id}`;

/** @type {(game: Game, player: string) => boolean} */
export const isSeated = (game, player) =>
  Object.values(game.players).some((s) => s.handle === player);

/** A name that Merels refuses, such as an invisible one, is no reason not to play. */
export async function learnName(/** @type {User} */ user) {
  const body = { name: user.first_name };
  await merels('PATCH', '/v1/me', { player: handleOf(user), body }).catch((error) => {
    if (error.code !== 'invalid_request') throw error;
  });
}

/**
 * Starts at most one game for a message, however often it is asked.
 * @type {(message: Message, player: string, options: object) => Promise<Game>}
 */
export async function startGame(message, player, options) {
  const ref = refOf(message);
  const once = `${ref}:${message.message_id}`;
  const { id } = await merels('POST', '/v1/games', { player, once, body: { ...options, ref } });
  return merels('GET', `/v1/games/${id}`); // A repeated answer shows the game as it began.
}
