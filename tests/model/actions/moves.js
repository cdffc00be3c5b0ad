// Moving, and taking moves back.
import { POINTS } from '../../support/morris.js';
import { after, partsOf, resultOf } from '../rules.js';
import { gameCall, keepersOf, someCondition } from './game-call.js';

const SPELLINGS = [
  (move) => ({ move }),
  (move) => ({ move: ` ${move.toUpperCase().replace('X', ' × ')} ` }),
  (move) => ({ move: move.replace('-', '') }),
  partsOf,
];

/** Anything that is well written. It is seldom legal, but often nearly. */
function wildMove(dice, game) {
  const [from, to, remove] = dice.some(POINTS, 3);
  const step = dice.pick(game.legalMoves)?.split('x')[0] ?? to;
  return dice.pick([to, `${from}-${to}`, `x${remove}`, `${step}x${remove}`]);
}

/** Favours captures and endings, which even play would seldom reach. */
function someMove(dice, game) {
  const { legalMoves, millSteps, position, rules, pending } = game;
  if (legalMoves.length === 0 || dice.chance(12)) return wildMove(dice, game);
  if (pending) return dice.pick(legalMoves);
  const endings = legalMoves.filter((move) => resultOf(after(position, move), rules));
  const captures = legalMoves.filter((move) => move.includes('x'));
  const kinds = [legalMoves, millSteps, captures, endings];
  return dice.pick(dice.pick(kinds.filter((moves) => moves.length > 0)));
}

function isLegal(game, move) {
  const captures = game.pending ? game.legalMoves.map((capture) => game.pending + capture) : [];
  return [...game.legalMoves, ...game.millSteps, ...captures].includes(move);
}

function outcomeOf({ pending, millSteps, legalMoves, position, rules }, move) {
  if (pending) return 'capture';
  if (millSteps.includes(move)) return 'pending';
  return legalMoves.includes(move) ? resultOf(after(position, move), rules)?.reason : undefined;
}

export const move = {
  weight: 45,
  reaches: `ok pending capture two_men blocked move_limit unauthorized forbidden not_found
    stale_version not_your_turn game_over illegal_move invalid_notation`,
  draw(world, dice) {
    const game = (dice.chance(30) && world.oldestOnlineGame) || world.someGame();
    if (!game || game.hurried) return null;
    const { turn } = game.position;
    const caller = world.someCaller(
      game.online && dice.chance(90) ? [game.seats[turn].owner] : keepersOf(game),
    );
    const text = someMove(dice, game);
    const garbled = dice.chance(2);
    const spelt = garbled ? { move: `${text}-d4` } : dice.pick(SPELLINGS)(text);
    return gameCall(game, caller, 'POST moves', {
      body: { ...spelt, ...someCondition(world, game) },
      refusals: [
        garbled && 'invalid_notation',
        game.result ? 'game_over' : !isLegal(game, text) && 'illegal_move',
        game.running && game.sideOf(caller) !== turn && 'not_your_turn',
      ],
      outcome: outcomeOf(game, text),
      change: () => game.play(text),
    });
  },
};

export const undo = {
  weight: 5,
  reaches: 'ok forbidden stale_version game_over nothing_to_undo',
  draw(world) {
    const game = world.someGame(({ online, deleted }) => !online && !deleted);
    if (!game) return null;
    const undoable = game.pending || game.declared || game.plyAfterUndo >= 0;
    return gameCall(game, world.someCaller(keepersOf(game)), 'POST undo', {
      body: someCondition(world, game),
      refusals: [
        game.online ? 'forbidden' : game.counted && 'game_over',
        !undoable && 'nothing_to_undo',
      ],
      change: () => game.undo(),
    });
  },
};
