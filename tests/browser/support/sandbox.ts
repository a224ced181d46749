import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';

/** What a bot that looks for the page's things logs, if it finds none. */
export const FOUND_NOTHING = /origin null; reached: nothing/;

const curiousBot = (url: string) => `
  const ways = {
    page: () => document,
    storage: () => localStorage,
    database: () => indexedDB.open('any'),
    files: () => navigator.storage.getDirectory(),
    caches: async () => (await caches.keys())[0].length,
    fetch: () => fetch('${url}', { mode: 'no-cors' }),
    script: () => importScripts('${url}'),
    module: () => import('${url}'),
    socket: () => new Promise((open, error) =>
      Object.assign(new WebSocket('${url.replace('http', 'ws')}'), { onopen: open, onerror: error })),
  };
  const tries = Object.entries(ways).map(async ([name, way]) => { await way(); return name; });
  Promise.allSettled(tries).then((all) => {
    const reached = all.flatMap(({ value }) => value ?? []);
    console.log('origin', origin + '; reached:', reached.join() || 'nothing');
  });
  const choose = (game) => game.legal[0];`;

/** Hands `run` a bot that tries each way out of its sandbox, and fails if a server of the test's own hears from it. */
export async function withCuriousBot(run: (code: string) => Promise<void>): Promise<void> {
  let connections = 0;
  const listener = createServer((_, answer) => answer.end()).listen(0, '127.0.0.1');
  listener.on('connection', () => connections++);
  await once(listener, 'listening');
  try {
    await run(curiousBot(`http://127.0.0.1:${(listener.address() as AddressInfo).port}/`));
    expect(connections).toBe(0);
  } finally {
    listener.close();
  }
}
