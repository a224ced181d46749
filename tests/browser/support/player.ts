import { expect, type Locator, type Page } from '@playwright/test';
import type { Bot } from './bot.ts';

const TOKEN_KEY = 'tictactoe:/:token:1';
const NAME_KEY = 'tictactoe:/:name:1';
/** The notes of the page's tunes, in whole hertz. */
const TUNES = { begun: '440 587', calling: '587 784', lowTime: '880 880 880' };

declare global {
  interface Window {
    tones: number[];
  }
}

/** The button that each of these is behind, in a game or on Home. */
export const BEHIND: Record<string, string> = {
  Hint: 'Coach',
  Values: 'Coach',
  Save: 'More',
  Load: 'More',
  Share: 'More',
  Analyse: 'More',
  Mute: 'More',
  'Load a game': 'History and saves',
  'Run a tournament': 'Teaching and bots',
  'Write a bot': 'Teaching and bots',
  'Use another device': 'Settings',
  Privacy: 'Settings',
};

/** One person at one tab, who finds things by the names that they see or hear. */
export class Player {
  readonly page: Page;
  readonly status: Locator;
  readonly refusal: Locator;
  /** The line under the board. */
  readonly remark: Locator;
  /** The strip that tells of an online game on any other screen. */
  readonly banner: Locator;
  /** Player 1's, then player 2's. */
  readonly clocks: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.refusal = page.getByRole('alert');
    this.remark = page.locator('.remark > p').first();
    this.banner = page.locator('aside[aria-label="My online games"]');
    this.clocks = page.getByRole('timer');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** By the API's number, or by the coordinate that people see on a large board. */
  square(name: number | string): Locator {
    if (typeof name === 'string') return this.page.locator(`.square[aria-label^="Square ${name},"]`);
    // Home's live board has squares too, which a test that is about to leave it must not find.
    return this.page.locator('main:not(.home) .square').nth(name - 1);
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  /** Presses a button or follows a link that takes another press to get to. */
  async reach(name: string): Promise<void> {
    for (const step of [BEHIND[name] ?? '', name])
      await this.button(step)
        .or(this.page.getByRole('link', { name: step, exact: true }))
        .click();
  }

  /** Opens the free board from Home. */
  async openAnalysis(): Promise<void> {
    await this.press('Learn');
    await this.page.getByRole('link', { name: 'Analyse' }).click();
  }

  /** Presses a button by keyboard alone. */
  async pressByKeys(name: string): Promise<void> {
    const hasFocus = () => this.button(name).evaluate((button) => button === document.activeElement);
    for (let tabs = 0; tabs < 20 && !(await hasFocus()); tabs++) await this.page.keyboard.press('Tab');
    await expect(this.button(name)).toBeFocused();
    await this.page.keyboard.press('Enter');
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async take(...squares: (number | string)[]): Promise<void> {
    for (const name of squares) await this.square(name).click();
  }

  /** Such as `O.X.O....`. */
  async board(): Promise<string> {
    const labels = await this.page
      .locator('main:not(.home) .square')
      .evaluateAll((all) => all.map((one) => one.ariaLabel));
    return labels.map((label) => label?.split(', ')[1]?.replace('empty', '.')).join('');
  }

  async seesBoard(board: string | RegExp): Promise<void> {
    await expect
      .poll(() => this.board(), { intervals: [20, 50, 100] })
      .toMatch(typeof board === 'string' ? new RegExp(`^${board.replaceAll('.', '\\.')}$`) : board);
  }

  /** Uploads a save and opens it, in its own way unless another is named. */
  async load(save: object, way?: string): Promise<void> {
    await this.reach('Load a game');
    await this.upload(Buffer.from(JSON.stringify(save)));
    await this.sees('Save uploaded.');
    await (way ? this.button(way) : this.page.locator('.entry')).first().click();
    await expect(this.status).toBeVisible();
  }

  async upload(buffer: Buffer, name = 'tic.json'): Promise<void> {
    await this.page.getByLabel('Upload a save').setInputFiles({ name, mimeType: 'text/plain', buffer });
  }

  /** Picks a game on Home, and any options by their labels. */
  async choose(game: string, options: Record<string, string> = {}): Promise<void> {
    await this.page.getByRole('combobox', { name: 'Game' }).selectOption(game);
    if (Object.keys(options).length > 0) await this.openOptions();
    for (const [label, option] of Object.entries(options))
      await this.page.getByLabel(label, { exact: true }).selectOption(option);
  }

  async openOptions(): Promise<void> {
    const options = this.page.getByRole('button', { name: 'Options' });
    if ((await options.getAttribute('aria-expanded')) === 'false') await options.click();
  }

  /** Pastes moves onto the free board. */
  async paste(text: string): Promise<void> {
    await this.press('Paste moves');
    await this.page.getByRole('textbox').fill(text);
    await this.press('Open');
  }

  /** Gives the link that Share shows. */
  async share(): Promise<string> {
    await expect(this.button('Share').or(this.button('More'))).toBeVisible();
    await ((await this.button('More').isVisible()) ? this.reach('Share') : this.press('Share'));
    const link = await this.page.getByLabel('Link to this game').inputValue();
    await this.press('Close');
    return link;
  }

  /** As if this name had been typed in an earlier game. */
  async useName(name: string): Promise<void> {
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), [NAME_KEY, name] as const);
  }

  /** Gives the invite link. */
  async invite(): Promise<string> {
    await this.press('Play a friend online');
    return this.page.getByLabel('Invite link').inputValue();
  }

  /** Opens a link, through whatever address this player reaches the server by. */
  async open(link: string): Promise<void> {
    const { pathname, hash } = new URL(link);
    await this.page.goto(new URL(pathname + hash, this.page.url()).href);
  }

  async join(link: string): Promise<void> {
    await this.open(link);
    await this.press('Join');
  }

  /** Types a code on the menu, which is quicker than loading the page again. */
  async openCode(code: string): Promise<void> {
    await this.page.getByLabel('Game code').fill(code);
    await this.press('Open');
  }

  /** Joins a new invite of the bot's from the menu, and gives its id. */
  async joinBot(bot: Bot, terms?: object): Promise<string> {
    const { id } = await bot.invite(terms);
    await this.openCode(id);
    await this.press('Join');
    await expect(this.status).toContainText('turn');
    return id;
  }

  /** Queues for a quick match, and gives its id. */
  async queue(): Promise<string> {
    await this.press('Quick match');
    await expect(this.page.getByRole('heading', { name: 'Looking for an opponent' })).toBeVisible();
    return this.gameId();
  }

  /** Of the online game on the screen. */
  gameId(): string {
    return this.page.url().split('/g/')[1] ?? '';
  }

  async resign(): Promise<void> {
    await this.press('Resign');
    await this.press('Yes, resign');
  }

  async followBanner(): Promise<void> {
    await this.banner.getByRole('link').first().click();
  }

  /** Notes each tone from now on, until the page is loaded again. */
  async listen(): Promise<void> {
    await this.page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.tones = [];
      OscillatorNode.prototype.start = function (when) {
        window.tones.push(Math.round(this.frequency.value));
        start.call(this, when);
      };
    });
  }

  /** Waits for a tune, and then forgets all that has sounded. */
  async hears(tune: keyof typeof TUNES): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => window.tones.join(' '))).toContain(TUNES[tune]);
    await this.page.evaluate(() => window.tones.splice(0));
  }

  /** As when the player switches to another tab or app, or comes back. Playwright's own pages are always in view. */
  async setHidden(isHidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }

  /** Makes the page count these seconds as passed, until it next asks for the server's time. */
  async skipTime(seconds: number): Promise<void> {
    await this.page.evaluate((skipped) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + skipped;
    }, seconds * 1000);
  }

  /** Skips the pauses before the moves of the computer and of exercises, until the page is loaded again. */
  async skipPauses(): Promise<void> {
    await this.page.evaluate(() => {
      const original = window.setTimeout;
      const shortened = (run: () => void, delay = 0) => original(run, delay < 1_000 ? 0 : delay);
      Object.assign(window, { setTimeout: shortened });
    });
  }

  /** Puts these items in the browser's storage. */
  async store(items: Record<string, string>): Promise<void> {
    await this.page.evaluate((stored) => void Object.assign(localStorage, stored), items);
  }

  /** Waits until the service worker controls the page. */
  async hasOfflineCopy(): Promise<void> {
    const state = () => this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(state).toBe('activated');
  }

  /** The same person in another tab, on the same screen unless an address is given. */
  async newTab(url = this.page.url()): Promise<Player> {
    const tab = new Player(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  token(): Promise<string | null> {
    return this.page.evaluate((key) => localStorage.getItem(key), TOKEN_KEY);
  }

  /** As when another tab has got this token. */
  async useToken(token: string): Promise<void> {
    await this.page.evaluate(
      ([key, newValue]) => {
        localStorage.setItem(key, newValue);
        dispatchEvent(new StorageEvent('storage', { key, newValue }));
      },
      [TOKEN_KEY, token] as const,
    );
  }

  /** Both storage areas and the cookies, as one text. */
  async everythingStored(): Promise<string> {
    const storage = await this.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    return storage + JSON.stringify(await this.page.context().cookies());
  }

  /** Leaves no room in the browser's storage, until the item `filler` is removed. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      let key = 'filler';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(key, (localStorage.getItem(key) ?? '') + 'x'.repeat(size));
          // Adding to a large item would write all of it again.
          if (size > 1024) key = `filler-${size}`;
        } catch {}
      }
    });
  }

  /** Goes to a path as Back would, which is quicker than loading the page again. */
  async navigate(path: string): Promise<void> {
    await this.page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  }

  async openDevices(): Promise<void> {
    await this.navigate('/devices');
  }

  /** Gives the code that makes another device this player. */
  async showCode(): Promise<string> {
    await this.openDevices();
    await this.press('Show a code');
    await expect(this.page.locator('.code')).not.toBeEmpty();
    return this.page.locator('.code').innerText();
  }

  async useCode(code: string): Promise<void> {
    await this.openDevices();
    await this.page.getByLabel('Code').fill(code);
    await this.press('Use it');
    await this.sees('games and saves are here');
  }
}

/** Two players of a game that has just begun, the one who starts first. */
export async function inTurnOrder(one: Player, other: Player): Promise<[Player, Player]> {
  for (const player of [one, other]) await expect(player.status).toContainText('turn');
  return (await one.status.innerText()).includes('Your turn') ? [one, other] : [other, one];
}

export async function startOnline(host: Player, friend: Player): Promise<[Player, Player]> {
  await friend.navigate(new URL(await host.invite()).pathname);
  await friend.press('Join');
  return inTurnOrder(host, friend);
}

/** The host starts, and either may claim the win from a slow opponent. */
export async function startQuickMatch(host: Player, other: Player): Promise<[Player, Player]> {
  await host.queue();
  await other.press('Quick match');
  for (const player of [host, other]) await expect(player.page.locator('.cards')).toContainText('online');
  return [host, other];
}

export async function takeTurns([first, second]: [Player, Player], squares: number[]): Promise<void> {
  for (const [ply, square] of squares.entries()) {
    const [mover, other] = ply % 2 === 0 ? [first, second] : [second, first];
    await expect(mover.status).toContainText('Your turn');
    await mover.take(square);
    await expect(other.square(square)).not.toHaveAccessibleName(/empty/);
  }
}
