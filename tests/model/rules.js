// Nine Men's Morris, as plainly as it can be written. A position is a value that never changes.
import { EDGES, LINES, POINTS } from '../support/morris.js';

export const SIDES = ['light', 'dark'];
export const opposite = (side) => (side === 'light' ? 'dark' : 'light');

export const CLASSIC = { draw_plies: 50, flying: true };
export const LOUNGE = { draw_plies: 80, flying: true };

/** A request's `rules`, which may be a name. */
export const rulesFrom = (choice) => ({ classic: CLASSIC, lounge: LOUNGE })[choice] ?? choice;

export const boardOf = (standsOn) =>
  Object.fromEntries(POINTS.map((point) => [point, standsOn(point)]));

export const START = {
  board: boardOf(() => null),
  turn: 'light',
  hand: { light: 9, dark: 9 },
  quiet: 0,
};

export function positionText({ board, turn, hand, quiet }) {
  const cells = POINTS.map((point) => ({ light: 'L', dark: 'D' })[board[point]] ?? 'o');
  return [cells.join(''), turn[0], hand.light, hand.dark, quiet].join('-');
}

export function partsOf(move) {
  const [, from, to, remove] = move.match(/^(?:(..)-)?([a-g].)?(?:x(..))?$/);
  return { from, to, remove };
}

export const pointsOf = (board, side) => POINTS.filter((point) => board[point] === side);

export const millsOf = (board, side) =>
  LINES.filter((line) => line.every((point) => board[point] === side));

const inMill = (board, point) => millsOf(board, board[point]).some((line) => line.includes(point));

const neighboursOf = (point) =>
  EDGES.filter((edge) => edge.includes(point)).map(([a, b]) => (a === point ? b : a));
const NEIGHBOURS = boardOf(neighboursOf);

export function phaseOf({ board, hand }, rules, side) {
  if (hand[side] > 0) return 'placing';
  return rules.flying && pointsOf(board, side).length === 3 ? 'flying' : 'moving';
}

/** The placements, slides or flights of the side to move, without their captures. */
export function legalSteps(position, rules) {
  const phase = phaseOf(position, rules, position.turn);
  const empty = pointsOf(position.board, null);
  if (phase === 'placing') return empty;
  return pointsOf(position.board, position.turn).flatMap((from) =>
    empty
      .filter((to) => phase === 'flying' || NEIGHBOURS[from].includes(to))
      .map((to) => `${from}-${to}`),
  );
}

/** The men that a step must take one of: none unless it closes a mill. */
export function victims(position, step) {
  const { board, turn } = position;
  const { from, to } = partsOf(step);
  const holds = (point) => point === to || (point !== from && board[point] === turn);
  if (!LINES.some((line) => line.includes(to) && line.every(holds))) return [];
  const men = pointsOf(board, opposite(turn));
  const loose = men.filter((point) => !inMill(board, point));
  return loose.length > 0 ? loose : men;
}

export const legalTurns = (position, rules) =>
  legalSteps(position, rules).flatMap((step) => {
    const men = victims(position, step);
    return men.length > 0 ? men.map((point) => `${step}x${point}`) : [step];
  });

export function after({ board, turn, hand, quiet }, move) {
  const { from, to, remove } = partsOf(move);
  return {
    board: {
      ...board,
      [to]: turn,
      ...(from && { [from]: null }),
      ...(remove && { [remove]: null }),
    },
    turn: opposite(turn),
    hand: from ? hand : { ...hand, [turn]: hand[turn] - 1 },
    quiet: from && !remove ? quiet + 1 : 0,
  };
}

export function resultOf(position, rules) {
  const { board, turn, hand, quiet } = position;
  const winner = opposite(turn);
  if (pointsOf(board, turn).length + hand[turn] < 3) return { winner, reason: 'two_men' };
  if (legalSteps(position, rules).length === 0) return { winner, reason: 'blocked' };
  return quiet >= rules.draw_plies ? { winner: null, reason: 'move_limit' } : null;
}
