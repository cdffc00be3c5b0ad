// Random matches.
import { waitView } from '../audit.js';
import { needsPlayer } from '../callers.js';
import { LOUNGE } from '../rules.js';
import { assertShows } from '../shows.js';

/** Ratings further apart than 200 are paired only after a wait, and the model has no clock. */
const SURELY_PAIRED = 198;
const MOST_RATED_A_PAIR = 3;

const path = '/v1/matchmaking';

const holdsTicket = ({ ticket }) => ticket && (!ticket.game || ticket.game.running);

function match(world, pair, id) {
  const earlier = world.games.filter(
    ({ rated, owners }) => rated && pair.every((player) => owners.includes(player)),
  );
  const rated = earlier.length < MOST_RATED_A_PAIR && !pair.every(({ ofKey }) => ofKey);
  const game = world.addOnlineGame(pair, 'random', { id, rules: LOUNGE, rated });
  for (const player of pair) player.ticket = { game };
}

export const takeTicket = {
  weight: 2,
  reaches: 'ok matched unauthorized invalid_request',
  draw(world) {
    const caller = world.someCaller();
    const refusal = needsPlayer(caller);
    const seeks = !refusal && !caller.deleted && !holdsTicket(caller);
    const [other, third] = world.players.filter(
      (each) => seeks && each.waits && !each.shuns(caller),
    );
    const gap = other && Math.abs(other.standing.rating - caller.standing.rating);
    if (third || gap > SURELY_PAIRED) return null;
    return {
      caller,
      method: 'POST',
      path,
      about: [caller, other],
      refusals: [refusal],
      outcome: other && 'matched',
      accept(view) {
        if (other) match(world, [caller, other], view.game_id);
        else if (seeks) caller.ticket = {};
        assertShows(view, waitView(caller.ticket));
        return [caller.ticket.game];
      },
    };
  },
};

export const cancelTicket = {
  weight: 1,
  reaches: 'ok unauthorized',
  draw(world) {
    const caller = world.someCaller(world.players.filter(({ ticket }) => ticket));
    const tooLate = caller.ticket?.game?.running;
    return {
      caller,
      method: 'DELETE',
      path,
      status: tooLate ? 200 : 204,
      about: [caller],
      refusals: [needsPlayer(caller)],
      accept(view) {
        if (tooLate) assertShows(view, waitView(caller.ticket));
        else caller.ticket = null;
      },
    };
  },
};
