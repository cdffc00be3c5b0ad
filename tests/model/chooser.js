// Chooses the next call: at random, but first of all one that the run has yet to see.
import { words } from '../support/morris.js';
import { resignation } from './actions/endings.js';
import { ACTIONS } from './actions/index.js';
import { refusalsOf } from './verdicts.js';

const GOALS = [
  ...Object.entries(ACTIONS).flatMap(([name, { reaches }]) =>
    words(reaches).map((outcome) => `${name} ${outcome}`),
  ),
  ...words('ok idempotency_mismatch').map((outcome) => `retry ${outcome}`),
];

const TOTAL_WEIGHT = Object.values(ACTIONS).reduce((sum, { weight }) => sum + weight, 0);

/** Calls that a hurried game may last. */
const HURRY = 12;

/** How many calls are drawn in search of one with a new outcome. */
const TRIES = 20;

export class Chooser {
  /** Outcomes that the run has yet to see, such as `move not_your_turn`. */
  unreached = GOALS;
  #hurriedFor = 0;

  constructor(world) {
    this.world = world;
    this.dice = world.dice;
    this.receipts = world.receipts;
  }

  note(outcome) {
    this.unreached = this.unreached.filter((goal) => goal !== outcome);
  }

  next() {
    return this.#overdueResignation() ?? this.#novelCall() ?? this.#anyCall();
  }

  #overdueResignation() {
    const game = this.world.hurriedGame;
    this.#hurriedFor = game ? this.#hurriedFor + 1 : 0;
    if (this.#hurriedFor <= HURRY) return null;
    return { name: 'resign', ...resignation(game, this.dice.pick(game.owners)) };
  }

  #novelCall() {
    const goals = this.unreached.map(words).filter(([name]) => name in ACTIONS);
    for (let left = TRIES; left > 0 && goals.length > 0; left--) {
      const [name, outcome] = this.dice.pick(goals);
      const call = this.#draw(name);
      if (call && (refusalsOf(call).join() || call.outcome || 'ok') === outcome) return call;
    }
    return null;
  }

  #anyCall() {
    for (;;) {
      const call = this.dice.chance(4)
        ? this.#retry()
        : this.#withKey(this.#draw(this.#someName()));
      if (call) return call;
    }
  }

  #someName() {
    let left = (this.dice.below(1e6) / 1e6) * TOTAL_WEIGHT;
    return Object.keys(ACTIONS).find((name) => (left -= ACTIONS[name].weight) < 0);
  }

  #draw(name) {
    const call = ACTIONS[name].draw(this.world, this.dice);
    if (!call || (call.wrongCode && !this.world.mayMistakeCode(call.caller))) return null;
    return { name, ...call };
  }

  #withKey(call) {
    if (call?.method !== 'POST' || !this.dice.chance(20)) return call;
    return this.receipts.applyTo({ ...call, key: this.receipts.key });
  }

  #retry() {
    const call = this.dice.pick(this.receipts.recent);
    return call && this.receipts.applyTo(call);
  }
}
