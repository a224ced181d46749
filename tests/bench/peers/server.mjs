// Starts one server, opens games on it, and reads what it costs from /proc.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from './game.mjs';

const SET_UPS_AT_ONCE = 50;
const STEP_LIMIT_MS = 10_000;
const TICK_US = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));

let stage = 'start';
let stopServer = () => {};

/** Names what is going on, for the message should it fail. */
export function setStage(name) {
  stage = name;
}

export function fail(error) {
  console.error(`FAILED (${stage}): ${error.message}`);
  process.exit(1);
}

export const now = () => performance.now();
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export function inTime(what, promise) {
  const timer = setTimeout(() => fail(new Error(`${what}: no answer in ${STEP_LIMIT_MS} ms`)), STEP_LIMIT_MS);
  return promise.finally(() => clearTimeout(timer));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function untilHealthy(port) {
  const healthy = () =>
    once(get(`http://127.0.0.1:${port}/healthz`), 'response').then(
      ([response]) => response.resume().statusCode === 200,
      () => false,
    );
  while (!(await healthy())) await sleep(20);
}

export async function start(adapter) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tictactoe-peers-'));
  const [program, ...args] = adapter.command(port, folder);
  const env = { PATH: process.env.PATH, NODE_ENV: 'production' };
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const died = (code, signal) => fail(new Error(`the server ended (${signal ?? code})`));
  child.on('error', fail).on('exit', died);
  stopServer = () => {
    child.off('exit', died);
    if (child.pid) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  await inTime('GET /healthz', untilHealthy(port));
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    rssKiB: () => Number(proc('status').match(/VmRSS:\s+(\d+)/)[1]),
    cpuUs() {
      const [utime, stime] = proc('stat').split(') ').at(-1).split(' ').slice(11, 13);
      return (Number(utime) + Number(stime)) * TICK_US;
    },
    async open(count) {
      const games = [];
      await times(SET_UPS_AT_ONCE, async (first) => {
        for (let index = first; index < count; index += SET_UPS_AT_ONCE) {
          games[index] = await inTime('set-up', Game.open(adapter, port, fail));
        }
      });
      return games;
    },
    async stop() {
      stopServer();
      await once(child, 'exit');
    },
  };
}

export const closeAll = (games) =>
  inTime('last move or closing', Promise.all(games.map((game) => game.close())));

process.on('exit', () => stopServer()).on('uncaughtException', fail);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => fail(new Error(signal)));
