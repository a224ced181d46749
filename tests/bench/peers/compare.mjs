#!/usr/bin/env node
// Measures each server in turn under the same workloads. The method is in docs/benchmarks.md.
import { availableParallelism, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { boardgame, colyseus, ours } from './adapters.mjs';
import { SQUARES } from './game.mjs';
import { closeAll, fail, inTime, now, setStage, start, times } from './server.mjs';

const GAMES = 200;
const WAVE_MOVES = GAMES * SQUARES.length;
const WARM_UP_WAVES = 3;
const THROUGHPUT_MS = 6_000;
const MAX_WAVES = 40;
const LATENCY_WAVES = 2;
const MOVES_PER_SECOND = 500;
const LIVE_GAMES = 2_000;
const RUN_LIMIT_MS = 118_000;

/** Sets up, plays and closes one batch of games. Gives the cost of playing alone. */
async function wave(server) {
  const games = await server.open(GAMES);
  const [began, cpu] = [now(), server.cpuUs()];
  await inTime(
    'lost move',
    times(GAMES, async (index) => {
      for (const _ of SQUARES) await games[index].move();
    }),
  );
  const playing = { ms: now() - began, cpuUs: server.cpuUs() - cpu };
  await closeAll(games);
  return playing;
}

async function throughput(server) {
  for (let count = 0; count < WARM_UP_WAVES; count++) await wave(server);
  const [began, cpu, waves] = [now(), server.cpuUs(), []];
  while (now() - began < THROUGHPUT_MS && waves.length < MAX_WAVES) waves.push(await wave(server));
  const moves = waves.length * WAVE_MOVES;
  const playing = (key) => waves.reduce((sum, each) => sum + each[key], 0);
  return {
    moves,
    cpuUsPerMove: playing('cpuUs') / moves,
    cpuUsPerMoveWithSetUp: (server.cpuUs() - cpu) / moves,
    movesPerSecond: (1000 * moves) / playing('ms'),
    movesPerSecondWithSetUp: (1000 * moves) / (now() - began),
  };
}

async function latency(server) {
  const delays = [];
  let cpuUs = 0;
  for (let count = 0; count < LATENCY_WAVES; count++) {
    const games = await server.open(GAMES);
    const [began, cpu, pending] = [now(), server.cpuUs(), []];
    for (let index = 0; index < WAVE_MOVES; index++) {
      const early = began + (1000 * index) / MOVES_PER_SECOND - now();
      if (early > 0) await sleep(early);
      // A move held up by its game's previous one is timed from now, so a stall is not hidden.
      const [slot, due] = [index % GAMES, now()];
      pending[slot] = Promise.resolve(pending[slot]).then(async () => {
        await games[slot].move();
        delays.push(now() - due);
      });
    }
    await inTime('lost move', Promise.all(pending));
    cpuUs += server.cpuUs() - cpu;
    await closeAll(games);
  }
  delays.sort((a, b) => a - b);
  const percentile = (share) => delays[Math.ceil(share * delays.length) - 1];
  return { p50Ms: percentile(0.5), p99Ms: percentile(0.99), pacedCpuUsPerMove: cpuUs / delays.length };
}

async function memory(server) {
  await sleep(500);
  const idle = server.rssKiB();
  const games = await server.open(LIVE_GAMES);
  await inTime('lost move', Promise.all(games.map((game) => game.move())));
  await sleep(500);
  const loaded = server.rssKiB();
  await closeAll(games);
  return { idleRssMiB: idle / 1024, rssKiBPerGame: (loaded - idle) / LIVE_GAMES };
}

async function measure(adapter) {
  setStage(`${adapter.name}, start`);
  const server = await start(adapter);
  const figures = {};
  // Memory goes first, while the process is fresh.
  for (const workload of [memory, throughput, latency]) {
    const stage = `${adapter.name}, ${workload.name}`;
    setStage(stage);
    console.error(`${(now() / 1000).toFixed(0).padStart(3)} s  ${stage}`);
    Object.assign(figures, await workload(server));
  }
  await server.stop();
  return figures;
}

const ROWS = [
  ['cpuUsPerMove', 'A: server CPU µs per move, moves alone', 0],
  ['cpuUsPerMoveWithSetUp', 'A: server CPU µs per move, with set-up', 0],
  ['movesPerSecond', 'A: moves/s, moves alone', 0],
  ['movesPerSecondWithSetUp', 'A: moves/s, with set-up', 0],
  ['moves', 'A: moves measured', 0],
  ['p50Ms', 'B: p50 ms', 2],
  ['p99Ms', 'B: p99 ms', 2],
  ['pacedCpuUsPerMove', 'B: server CPU µs per move', 0],
  ['idleRssMiB', 'C: idle RSS MiB', 1],
  ['rssKiBPerGame', 'C: RSS KiB per live game', 1],
];

function table({ servers, node, cores, load, seconds }) {
  const line = (label, cells) => label.padEnd(40) + cells.map((cell) => cell.padStart(14)).join('');
  return [
    line('', Object.keys(servers)),
    ...ROWS.map(([key, label, digits]) =>
      line(
        label,
        Object.values(servers).map((one) => one[key].toFixed(digits)),
      ),
    ),
    `Node ${node}, ${cores} cores, load average ${load.before} before and ${load.after} after, ${seconds} s`,
  ].join('\n');
}

setTimeout(() => fail(new Error(`the run took over ${RUN_LIMIT_MS} ms`)), RUN_LIMIT_MS).unref();

const { values: flags } = parseArgs({ options: { ours: { type: 'string' }, json: { type: 'boolean' } } });
const adapters = [...(flags.ours ? [ours(resolve(flags.ours))] : []), boardgame, colyseus];
const [before] = loadavg();
const servers = {};
for (const adapter of adapters) servers[adapter.name] = await measure(adapter);
const report = {
  servers,
  node: process.version,
  cores: availableParallelism(),
  load: { before, after: loadavg()[0] },
  seconds: Math.round(now() / 1000),
};
console.log(flags.json ? JSON.stringify(report, null, 2) : table(report));
