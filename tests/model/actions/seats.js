// Leaving a seat to the computer, and coming back.
import { needsPlayer } from '../callers.js';
import { opposite, SIDES } from '../rules.js';
import { gameCall, ifOver, onGame } from './game-call.js';

const runningOnline = (game) => game.running && game.online;
const isTakenOver = (game, side) => Boolean(game.seats[side].takenOver);

function handOver(game, side, takenOver) {
  if (isTakenOver(game, side) === takenOver) return;
  game.seats[side].takenOver = takenOver;
  if (takenOver && game.offers.draw === side) game.offers.draw = null;
  if (SIDES.every((each) => isTakenOver(game, each))) game.declare(null, 'abandoned');
  else game.touch();
}

/** What leaving and returning do depends on whose turn it is, so they need known colours. */
function seatCall(game, caller, route, outcomeFor) {
  if (game.byLot) return null;
  const side = game.sideOf(caller);
  return gameCall(game, caller, `POST ${route}`, {
    refusals: [needsPlayer(caller), !game.online && 'forbidden', ifOver(game)],
    outcome: side && outcomeFor(side),
    change: () => handOver(game, side, route === 'leave'),
  });
}

export const leave = {
  weight: 0.8,
  reaches: 'ok takeover abandoned forbidden game_over',
  draw: onGame(runningOnline, (game, caller) =>
    seatCall(game, caller, 'leave', (side) => {
      if (isTakenOver(game, opposite(side))) return 'abandoned';
      return side === game.position.turn ? 'takeover' : 'ok';
    }),
  ),
};

export const comeBack = {
  weight: 4,
  reaches: 'ok seated forbidden game_over',
  draw: onGame(
    (game) => game.running && game.hurried,
    (game, caller) =>
      seatCall(game, caller, 'return', (side) => (isTakenOver(game, side) ? 'seated' : 'ok')),
  ),
};
