// Loads a part of the page when the wasm asks for it. `backend/build/parts.rs` packs each part into a
// file, and adds a line here that exports its loader.

import { initSync } from './page.js';

// Every later try would otherwise wait for a download that has stalled.
const TIMEOUT_MS = 20_000;

const started = new Map();

/** Starts the work, unless it is running or has succeeded. */
function once(name, work) {
  const forget = (error) => {
    started.delete(name);
    throw error;
  };
  if (!started.has(name)) started.set(name, work().catch(forget));
  return started.get(name);
}

// A module enters its functions in the main wasm's table, and writes its data to the main wasm's memory.
const link = (module) => WebAssembly.instantiate(module, { __wasm_split: initSync() });

async function load(file) {
  const download = fetch(new URL(file, import.meta.url), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const module = await WebAssembly.compileStreaming(download);
  const section = (name) => WebAssembly.Module.customSections(module, name)[0];
  const chunks = JSON.parse(new TextDecoder().decode(section('chunks')));
  // Other parts carry the same chunks, and linking one again would reset its data.
  await Promise.all(chunks.map((name) => once(name, () => link(section(name)))));
  await link(module);
}

/** What the wasm calls to load a part. It names a function in its table, which is told whether that worked. */
export function loader(file) {
  return async (callback, context) => {
    let isLoaded = true;
    try {
      await once(file, () => load(file));
    } catch (error) {
      console.error(error);
      isLoaded = false;
    }
    initSync().__indirect_function_table.get(callback)(context, isLoaded);
  };
}
