// The Web Worker that runs the search. Each question comes with a port of its own for the answer.
import load, { think } from './engine.js';

const loading = load();
let next;

// The page wants only its latest question answered, so one that arrives during a search replaces any that is waiting.
self.onmessage = ({ data: [save, level, milliseconds], ports: [port] }) => {
  clearTimeout(next);
  next = setTimeout(async () =>
    port.postMessage(await loading.then(() => think(save, level, milliseconds)).catch(() => null)),
  );
};
