#!/usr/bin/env node
// Holds many live games on our server, plays them all, and watches memory come back. See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { ours } from './adapters.mjs';
import { SQUARES } from './game.mjs';
import { closeAll, start } from './server.mjs';

const GAMES = Number(process.argv[3] ?? 9_000);
const ROUNDS = 2;
const HOLD_MS = 25_000;
const SETTLE_MS = 15_000;

const server = await start(ours(process.argv[2]));
const report = (moment) => console.log(`${moment}: ${(server.rssKiB() / 1024).toFixed(1)} MiB`);
report('idle');
for (let round = 0; round < ROUNDS; round++) {
  const games = await server.open(GAMES);
  // Long enough for two of the server's pings. A socket that closes fails the run.
  await sleep(HOLD_MS);
  const began = performance.now();
  for (const _ of SQUARES) await Promise.all(games.map((game) => game.move()));
  report(
    `${GAMES} games, ${GAMES * SQUARES.length} moves in ${((performance.now() - began) / 1000).toFixed(1)} s`,
  );
  await closeAll(games);
  await sleep(SETTLE_MS);
  report('after they left');
}
await server.stop();
