#!/usr/bin/env node
// Times a first visit on a slow link, for each binary in turn. The method is in docs/benchmarks.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';

const VISITS = 9;
const LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page: presses each control as soon as it is there, and gives the time when `goal` is. */
function pressThrough({ controls, goal }) {
  window.done = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(goal)) resolve(performance.now());
      else if (document.querySelector(controls[0])) document.querySelector(controls.shift()).click();
    }).observe(document, { subtree: true, childList: true });
  });
}

async function timeVisit(browser, url, steps) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  await page.addInitScript(pressThrough, steps);
  await page.goto(url, { waitUntil: 'commit' });
  const milliseconds = await page.evaluate(() => window.done);
  await page.close();
  return milliseconds;
}

async function createInvite(url) {
  const { token } = await (await fetch(`${url}/api/v1/guests`, { method: 'POST' })).json();
  const headers = { authorization: `Bearer ${token}` };
  return (await (await fetch(`${url}/api/v1/games`, { method: 'POST', headers })).json()).url;
}

const FIRST_MOVE = {
  controls: ['main:not(#early-menu) [name=two-players]', '.table .playable'],
  goal: '.table .square .mark',
};
const JOIN = { controls: ['.lobby form button'], goal: '.table .square' };
const median = (times) => Math.round(times.sort((one, other) => one - other)[times.length >> 1]);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const binary of process.argv.slice(2)) {
  const folder = mkdtempSync(join(tmpdir(), 'tictactoe-'));
  const server = spawn(binary, ['--listen', '127.0.0.1:0', '--database', join(folder, 'games.db')]);
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    const url = `http://127.0.0.1:${line.split(':').at(-1)}`;
    const [moves, joins] = [[], []];
    for (let visit = 0; visit < VISITS; visit++) {
      moves.push(await timeVisit(browser, url, FIRST_MOVE));
      joins.push(await timeVisit(browser, await createInvite(url), JOIN));
    }
    console.log(`${binary}: first move ${median(moves)} ms, joining from an invite ${median(joins)} ms`);
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}
await browser.close();
