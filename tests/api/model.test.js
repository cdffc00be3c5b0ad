import { test } from 'node:test';
import { holdToModel, plansFor, TIMELESS } from '../model/run.js';
import { serverFor } from '../support/server.js';

for (const plan of plansFor({ seeds: [9], calls: 400 })) {
  test(`random calls are answered as the model predicts, from seed ${plan.seed}`, async (t) => {
    t.diagnostic(await holdToModel(await serverFor(t, TIMELESS), plan));
  });
}
