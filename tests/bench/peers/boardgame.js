// Two games in memory, in which a move adds one to a count. In `turns` it also passes the turn, as a
// move does in Morris. In `solo` it does not and there is no undo: the least that a move can cost.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const counting = { setup: () => ({ count: 0 }), moves: { count: ({ G }) => void G.count++ } };
const games = [
  { ...counting, name: 'turns', turn: { minMoves: 1, maxMoves: 1 } },
  { ...counting, name: 'solo', disableUndo: true },
];

const server = Server({ games, origins: [] });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.error(`listening on http://127.0.0.1:${appServer.address().port}`);
