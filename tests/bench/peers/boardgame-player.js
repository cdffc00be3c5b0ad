// Plays over boardgame.io's socket. A match has one client, which moves for both players.
import { once } from 'node:events';
import { io } from 'socket.io-client';

const moveBy = (playerID) => ({
  type: 'MAKE_MOVE',
  payload: { type: 'count', args: [], playerID },
});

export async function joinMatch(server, game, number) {
  const id = `${game}-${number}`;
  const socket = io(`http://${server.address}/${game}`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  socket.emit('sync', id, '0', undefined, 2);
  let [, { state }] = await once(socket, 'sync');
  return {
    async move() {
      const { count } = state.G;
      const player = state.ctx.currentPlayer;
      socket.emit('update', moveBy(player), state._stateID, id, player);
      [, state] = await once(socket, 'update');
      if (state.G.count !== count + 1) throw new Error(`${id} did not count the move`);
    },
    leave: () => socket.close(),
  };
}

/** Goes round the matches with `atOnce` moves under way, as wrk does. Gives how many it made. */
export async function playFor(seconds, matches, atOnce) {
  const ready = [...matches];
  const end = Date.now() + seconds * 1000;
  let moves = 0;
  async function keepMoving() {
    for (; Date.now() < end; moves++) {
      const match = ready.shift();
      await match.move();
      ready.push(match);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, keepMoving));
  return moves;
}
