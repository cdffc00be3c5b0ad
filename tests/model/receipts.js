// Idempotency keys. Any POST may carry one, and there are so few that callers and paths share them.

const REMEMBERED = [200, 201, 409, 422];
const CALLS_A_KEY = 60;

const scopeOf = ({ caller, path, key }) => `${caller.label} ${path} ${key}`;

export class Receipts {
  #answers = new Map();
  #calls = 0;

  get key() {
    const serial = String(Math.floor(this.#calls / CALLS_A_KEY));
    return `00000000-0000-4000-8000-${serial.padStart(12, '0')}`;
  }

  /** The call as it must go, given what its key was used for before. */
  applyTo(call) {
    const first = this.#answers.get(scopeOf(call));
    if (!first) return call;
    const isSame = JSON.stringify(first.call.body) === JSON.stringify(call.body);
    const verdict = isSame ? { replay: first.reply } : { misusesKey: true };
    return { ...call, name: 'retry', outcome: 'ok', ...verdict };
  }

  note(call, reply) {
    this.#calls += 1;
    if (!call.key || this.#answers.has(scopeOf(call)) || !REMEMBERED.includes(reply.status)) return;
    this.#answers.set(scopeOf(call), { call, reply });
  }

  /** An answer that names a player is their personal data, and goes with their account. */
  forget(player) {
    for (const [scope, { call, reply }] of this.#answers) {
      if (call.caller === player || reply.text.includes(player.id)) this.#answers.delete(scope);
    }
  }

  /** The latest calls whose answers are remembered. */
  get recent() {
    return [...this.#answers.values()].slice(-10).map(({ call }) => call);
  }
}
