// Answers every read of a game with the one in its argument, from memory and with no log.
import Fastify from 'fastify';

const game = JSON.parse(process.argv[2]);
const server = Fastify().get('/v1/games/:id', async () => game);
console.error(`listening on ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
