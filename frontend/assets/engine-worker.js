// The Web Worker that runs the search. Each message from it is text, or null for a failure.
import load, { advise, choose, guide, installWeights, missingWeights, respond } from './engine.js';

// The build gives each file its served name.
const WEIGHTS = {
  'line-4': 'line-4.bin',
  'line-5': 'line-5.bin',
  'line-6': 'line-6.bin',
  ultimate: 'ultimate.bin',
};
/** After this long, a search goes by a rule of thumb while the download goes on. */
const WEIGHTS_TIMEOUT_MS = 3000;
const downloads = new Map();

/** Keeps the file for use offline. The service worker cannot: on a first visit it starts too late. */
async function download(name) {
  const address = new URL(WEIGHTS[name], import.meta.url);
  // Plain HTTP has no caches, and a private window may refuse them.
  const cache = await self.caches?.open(`weights ${new URL(name, import.meta.url)}`).catch(() => undefined);
  const kept = await cache?.match(address);
  const bytes = new Uint8Array(await (kept ?? (await fetch(address))).arrayBuffer());
  // It throws if the answer is anything else, such as a page of an error.
  installWeights(name, bytes);
  if (kept || !cache) return;
  for (const outdated of await cache.keys()) await cache.delete(outdated);
  await cache.put(address, new Response(bytes));
}

/** Only the question that starts a download waits for it. One that fails is tried again with the next. */
async function fetchWeights(save) {
  const name = missingWeights(save);
  if (!name || downloads.has(name)) return;
  downloads.set(
    name,
    download(name).catch(() => downloads.delete(name)),
  );
  await Promise.race([
    downloads.get(name),
    new Promise((resolve) => setTimeout(resolve, WEIGHTS_TIMEOUT_MS)),
  ]);
}

const withWeights =
  (search) =>
  (save, ...details) =>
    fetchWeights(save).then(() => search(save, ...details));

const answer = async (work) => self.postMessage(await work().catch(() => null));

answer(() => load().then(() => 'loaded'));

// The page asks one question at a time, and ends the worker to cancel it.
const questions = { advise: withWeights(advise), choose: withWeights(choose), guide, respond };
self.onmessage = ({ data: [question, ...details] }) => answer(async () => questions[question](...details));
