#!/usr/bin/env node
// Ultimate's simulations a second in the page's own Web Worker. Usage: wasm_speed.mjs URL [CHROMIUM]
import { chromium } from '@playwright/test';

const browser = await chromium.launch({ executablePath: process.argv[3] ?? '/usr/bin/chromium' });
const page = await browser.newPage({ serviceWorkers: 'block' });
await page.goto(process.argv[2]);
const counts = await page.evaluate(async () => {
  const worker = new Worker(document.querySelector('meta[name=worker]').content, { type: 'module' });
  const nextMessage = () =>
    new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
  await nextMessage();
  const empty = {
    rules: { kind: 'ultimate' },
    board: Array(9).fill('.........'),
    turn: { player: 1, mark: 'X' },
    moves: [],
  };
  const counts = [];
  for (let run = 0; run < 5; run++) {
    worker.postMessage(['choose', JSON.stringify(empty), 'best', 1000]);
    const { data } = await nextMessage();
    counts.push(JSON.parse(data).steps);
  }
  return counts;
});
console.log(`${counts.sort((a, b) => a - b)[2]} simulations a second`);
await browser.close();
