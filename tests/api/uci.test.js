// merels uci, as a GUI or a referee sees it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START, WIN_IN_ONE } from '../support/morris.js';
import { built, outputOf } from '../support/programs.js';

const uci = (...lines) => outputOf(built('merels'), ['uci'], { input: lines.join('\n') });
const answers = (output) => [...output.matchAll(/^bestmove (.*)$/gm)].map((found) => found[1]);
const option = (name, value) => `setoption name ${name} value ${value}`;

const GO = 'go nodes 2000';
const BEFORE_MILL = 'position startpos moves a7 b6 d7 d6';

test('it introduces itself and its options, and obeys nothing after quit', async () => {
  const output = await uci('uci', '', 'stop', 'ucinewgame', 'isready\r', 'quit', 'isready');
  assert.match(output, /^id name Merels .*\nuciok\nreadyok\n$/s);
  for (const name of ['Level', 'Strength', 'DrawPlies', 'Seed', 'SplitCaptures']) {
    assert.ok(output.includes(`option name ${name} type`), name);
  }
});

test('time to spare does not make a strength stronger', async () => {
  const searchOn = (go) => uci(option('Strength', 9), 'position startpos', go);
  assert.equal(await searchOn('go movetime 100'), await searchOn('go'));
});

test('it plays the move that analyse gives for the same settings', async () => {
  for (const [name, value] of [
    ['Level', 'easy'],
    ['Level', 'medium'],
    ['Strength', '4'],
  ]) {
    const flags = [`--${name.toLowerCase()}`, value, '--seed=7', '--nodes=2000'];
    const analysis = await outputOf(built('merels'), ['analyse', START, ...flags]);
    const output = await uci(option(name, value), option('Seed', 7), 'position startpos', GO);
    assert.deepEqual(answers(output), [analysis.match(/^best +(.*)/)[1]]);
  }
});

test('a capture comes in as part of its turn or as a word of its own', async () => {
  const whole = await uci(`${BEFORE_MILL} g7xb6`, GO);
  assert.match(whole, /^bestmove [a-g][1-7]$/m);
  assert.equal(await uci(`${BEFORE_MILL} g7 xb6`, GO), whole);
  assert.match(await uci(`${BEFORE_MILL} g7`, GO), /^bestmove x[bd]6$/m);
});

test('a capture goes out whole, or on request as a second answer', async () => {
  const position = `position fen ${WIN_IN_ONE}`;
  const whole = await uci(position, GO);
  assert.match(whole, /score mate 1 /);
  const [step, man] = answers(whole)[0].split('x');
  const lines = [option('SplitCaptures', true), position, GO, `${position} moves ${step}`, GO];
  assert.deepEqual(answers(await uci(...lines)), [step, `x${man}`]);
});

test('go keeps to its limits', async () => {
  assert.match(await uci('go depth 3'), /^info depth 3 /);
  assert.match(await uci('go nodes 3000 depth 40'), / nodes 3000 /);
  assert.match(await uci('go movetime 2'), / nodes 8000 /);
  assert.match(await uci('go wtime 30 btime 90000 winc 0'), / nodes 3990 /);
});

test('a clock that has run out still gets a move', async () => {
  for (const line of ['go wtime 0 btime 0', 'go wtime -20 btime 5', 'go movetime 0']) {
    assert.match(await uci(line), /^info .*\nbestmove [a-g][1-7]\n$/, line);
  }
});

test('a script may start with a byte order mark', async () => {
  assert.equal(await uci('\ufeffisready'), 'readyok\n');
});

test('DrawPlies sets the draw limit', async () => {
  const position = 'position fen oDoDLooLooLooDoooooLDoLD-d-0-0-60';
  assert.match(await uci(position, GO), /the game is over\nbestmove none/);
  assert.match(await uci(option('DrawPlies', 80), position, GO), /^bestmove ..-../m);
});

const REFUSED = [
  ['dance', /no command 'dance'/],
  ['setoption', /setoption name NAME/],
  [option('Hash', 16), /no option 'Hash'/],
  [option('Level', 'cruel'), /Level must be/],
  [option('Strength', 11), /from 0 to 10/],
  [option('DrawPlies', 5), /from 10 to 1000/],
  ['setoption name Seed', /Seed must be/],
  [option('SplitCaptures', 'maybe'), /true or false/],
  ['position', /position startpos or/],
  ['position fen LLL', /error: /],
  ['position startpos moves a7 a7', /cannot play 'a7'/],
  ['position startpos moves xa7', /cannot play 'xa7'/],
  [`${BEFORE_MILL} g7 a1`, /a capture such as/],
  ['go nodes -1', /nodes must be.*\nbestmove none/],
  ['go depth', /depth must be.*\nbestmove none/],
  ['go wtime soon', /wtime must be.*\nbestmove none/],
  [`g${'ö'.repeat(30)}`, /no command 'gö{19}\?'/],
  ['go\0', /no command/],
  ['\x1b[32mgo', /no command '\?\[32mgo'/],
  [`position startpos moves${' a7'.repeat(100_000)}`, /at most 262143 bytes/],
];

test('bad input is named, and the session goes on', async () => {
  for (const [line, complaint] of REFUSED) {
    const output = await uci(line, 'position startpos', GO);
    assert.match(output, complaint);
    assert.match(output, /^info string error: .*\nbestmove [a-g][1-7]\n$/s);
  }
});

test('a refused position is not searched, and perfect needs its tables', async () => {
  assert.deepEqual(answers(await uci('position startpos moves a7 a7', GO)), ['none']);
  assert.deepEqual(answers(await uci(`position startpos${' '.repeat(300_000)}moves a7`, GO)), [
    'none',
  ]);
  const input = `${option('Level', 'perfect')}\ngo`;
  const output = await outputOf(built('merels'), ['uci', '--tables=/nonexistent'], { input });
  assert.match(output, /error: in \/nonexistent, .*--draw-plies 50 builds it\nbestmove none/);
});
