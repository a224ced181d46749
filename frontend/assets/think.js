// The Web Worker that runs the search. The page asks one question at a time, and ends the worker to cancel it.
import load, { think } from './engine.js';

const loading = load();

self.onmessage = async ({ data: [save, level, milliseconds] }) =>
  self.postMessage(await loading.then(() => think(save, level, milliseconds)).catch(() => null));
