#!/usr/bin/env node
// The search's speed in the page's own Web Worker, as medians of five. Usage: wasm_speed.mjs URL [CHROMIUM]
import { chromium } from '@playwright/test';

const RUNS = 5;
const ULTIMATE = { kind: 'ultimate' };
const grid = (size, line) => ({ kind: 'grid', width: size, height: size, line, misere: false });

const browser = await chromium.launch({ executablePath: process.argv[3] ?? '/usr/bin/chromium' });
const page = await browser.newPage({ serviceWorkers: 'block' });
await page.goto(process.argv[2]);
const worker = await page.evaluateHandle(async () => {
  const worker = new Worker(document.querySelector('meta[name=worker]').content, { type: 'module' });
  await new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
  return worker;
});

/** Sends the worker `message` several times, and gives each answer with the milliseconds that it took. */
function ask(message) {
  return worker.evaluate(
    async (worker, [message, runs]) => {
      const answers = [];
      while (answers.length < runs) {
        const start = performance.now();
        worker.postMessage(message);
        const { data } = await new Promise((resolve) =>
          worker.addEventListener('message', resolve, { once: true }),
        );
        answers.push({ answer: JSON.parse(data), milliseconds: performance.now() - start });
      }
      return answers;
    },
    [message, RUNS],
  );
}

function saveOf(rules, moves) {
  const size = rules.width ?? 9;
  const squares = Array(size * size).fill('.');
  for (const [index, square] of moves.entries()) squares[square - 1] = 'XO'[index % 2];
  const turn = { player: 1 + (moves.length % 2), mark: 'XO'[moves.length % 2] };
  const board = squares.join('').match(new RegExp(`.{${size}}`, 'g'));
  return JSON.stringify({ rules, board, turn, moves });
}

const median = (numbers) => Math.round(numbers.sort((a, b) => a - b)[Math.floor(RUNS / 2)]);

for (const [name, rules] of [
  ['Ultimate', ULTIMATE],
  ['Five in a row', grid(15, 5)],
]) {
  const choices = await ask(['choose', saveOf(rules, []), 'best', 1000]);
  const steps = median(choices.map(({ answer }) => answer.steps));
  console.log(`${name}: ${steps} steps in a second from the empty board`);
}

for (const [name, save] of [
  ['Ultimate', saveOf(ULTIMATE, [])],
  ['7×7 with a line of 5', saveOf(grid(7, 5), [25, 19, 18, 32])],
  ['five in a row', saveOf(grid(15, 5), [113, 99, 98, 128])],
]) {
  const hints = await ask(['advise', save, false]);
  console.log(`A hint in ${name}: ${median(hints.map(({ milliseconds }) => milliseconds))} ms`);
}
await browser.close();
