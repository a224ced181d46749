// The Web Worker that runs the search. Each question comes with a port of its own for the answer.
import load, { think } from './engine.js';

const loading = load();

self.onmessage = async ({ data: [save, level, milliseconds], ports: [port] }) => {
  port.postMessage(await loading.then(() => think(save, level, milliseconds)).catch(() => null));
};
