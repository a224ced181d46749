import { type BrowserContext, type BrowserContextOptions, test as base, expect } from '@playwright/test';
import { Bot } from './bot.ts';
import { Network } from './network.ts';
import { Player } from './player.ts';
import { Server } from './server.ts';

export { fixture } from './fixture.ts';
export { hold } from './hold.ts';
export * from './player.ts';
export { expect };

interface Fixtures {
  /** Without it, players press each new control at once, and not after the 0.6 s that protects people. */
  hasPressGuard: boolean;
  server: Server;
  /** Opens the menu in a browser that shares nothing with any other. */
  newPlayer: (options?: BrowserContextOptions & { url?: string }) => Promise<Player>;
  /** A player whose connection the test controls. */
  newRemotePlayer: (options?: BrowserContextOptions) => Promise<[Player, Network]>;
  newBot: (name: string) => Promise<Bot>;
  /** Makes a player who has no token yet the guest of a new bot, which then stands for their other device. */
  otherDeviceOf: (player: Player) => Promise<Bot>;
  ann: Player;
  bob: Player;
  /** A bot named Cy. */
  cy: Bot;
}

function turnOffPressGuard(): void {
  addEventListener('DOMContentLoaded', () =>
    document.documentElement.style.setProperty('--press-guard-time', '0s'),
  );
}

export const test = base.extend<Fixtures>({
  hasPressGuard: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  newPlayer: async ({ browser, server, hasPressGuard }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async ({ url = server.url, ...options } = {}) => {
      // With no graphics card, drawing animations is a large part of a test's cost.
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      if (!hasPressGuard) await context.addInitScript(turnOffPressGuard);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        if (/panicked|Content Security Policy/.test(message.text())) errors.push(message.text());
      });
      context.on('request', (request) => {
        if (!/^(blob:)?http:\/\/(127\.0\.0\.1|home\.test):/.test(request.url()))
          errors.push(`third party: ${request.url()}`);
      });
      const player = new Player(await context.newPage());
      await player.page.goto(url);
      await expect(player.page.locator('.home-links')).toBeVisible();
      return player;
    });
    for (const context of contexts) {
      // A route that is still fetching would otherwise fail a test that has passed.
      for (const routed of [context, ...context.pages()])
        await routed.unrouteAll({ behavior: 'ignoreErrors' });
      await context.close();
    }
    expect(errors).toEqual([]);
  },
  newRemotePlayer: async ({ newPlayer, server }, use) => {
    const networks: Network[] = [];
    await use(async (options) => {
      const network = new Network(server.port);
      networks.push(network);
      return [await newPlayer({ ...options, url: await network.open() }), network];
    });
    for (const network of networks) network.close();
  },
  newBot: ({ server }, use) => use((name) => Bot.create(server, name)),
  otherDeviceOf: ({ newBot }, use) =>
    use(async (player) => {
      const device = await newBot('Ann');
      await player.useToken(device.token);
      return device;
    }),
  ann: async ({ newPlayer }, use) => use(await newPlayer()),
  bob: async ({ newPlayer }, use) => use(await newPlayer()),
  cy: async ({ newBot }, use) => use(await newBot('Cy')),
});

/** A save in which player 1 is to move. */
export function position(rows: string, mark = 'X', more: object = {}): object {
  return { board: rows.split(' '), turn: { player: 1, mark }, ...more };
}

export const NO_LIMIT = { clock: { kind: 'none' } };
export const AGAINST_CASUAL = { players: [{}, { computer: 'casual' }] };
