import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The shell comes first, since the whole browser spends a second on its own toolbar for each player.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export default defineConfig({
  testDir: 'browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 4,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // A `route` that begins just as a service worker takes over the page never sees a request in Chromium.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost, to see the page as plain HTTP on a home network shows it.
      args: ['--host-resolver-rules=MAP home.test 127.0.0.1', '--no-proxy-server'],
    },
  },
});
