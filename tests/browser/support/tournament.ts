import { expect } from '@playwright/test';
import type { Bot } from './bot.ts';
import type { Player } from './player.ts';

/** The fields of the API's tournament that tests read. */
interface Snapshot {
  id: string;
  url: string;
  status: 'waiting' | 'playing' | 'finished';
  you: { game: string | null };
  entrants: { number: number; name: string; state: string }[];
}

/** A tournament as bots reach it. */
export class Tournament {
  readonly id: string;
  readonly url: string;
  readonly #host: Bot;

  private constructor(host: Bot, { id, url }: Snapshot) {
    this.#host = host;
    this.id = id;
    this.url = url;
  }

  /** With generated names and a long clock, unless `terms` says otherwise. */
  static async create(host: Bot, terms: object = {}): Promise<Tournament> {
    const defaults = { names: 'generated', clock: { kind: 'turn', seconds: 600 } };
    return new Tournament(host, await host.call('POST', 'tournaments', { ...defaults, ...terms }));
  }

  /** The one that this page shows. `bot` stands for its host only if it has their token. */
  static async shownTo(player: Player, bot: Bot): Promise<Tournament> {
    await player.page.waitForURL(/\/t\/\w+$/);
    return new Tournament(bot, await bot.call('GET', `tournaments/${player.page.url().split('/t/')[1]}`));
  }

  send(command: string, body?: object, bot = this.#host): Promise<Snapshot> {
    return bot.call('POST', `tournaments/${this.id}/${command}`, body);
  }

  async enter(bot: Bot, name?: string): Promise<void> {
    await this.send('join', { name }, bot);
  }

  async finishAndRunAgain(): Promise<Tournament> {
    await this.send('finish');
    return new Tournament(this.#host, await this.send('again'));
  }

  async delete(path = ''): Promise<void> {
    await this.#host.call('DELETE', `tournaments/${this.id}${path}`);
  }

  read(bot = this.#host): Promise<Snapshot> {
    return bot.call('GET', `tournaments/${this.id}`);
  }

  /** Waits until the bot has a game, and gives its id. */
  async gameOf(bot: Bot): Promise<string> {
    await expect.poll(async () => (await this.read(bot)).you.game).not.toBeNull();
    return (await this.read(bot)).you.game ?? '';
  }

  /** Starts it with these bots, who show that they are present first, however long the test has taken. */
  async startWith(...bots: Bot[]): Promise<void> {
    for (const bot of bots) await this.enter(bot);
    await this.send('start');
  }
}

/** Opens the link, and gives the name under which the player is let in. */
export async function enter(player: Player, url: string): Promise<string> {
  await player.navigate(new URL(url).pathname);
  await expect(player.status).toContainText('You are in');
  return player.page.locator('.entrant-card bdi').innerText();
}

export function choose(player: Player, label: string, option: string): Promise<string[]> {
  return player.page.getByLabel(label, { exact: true }).selectOption(option);
}

/** Goes on from a game that has ended. On a slow machine it may have closed by itself. */
export async function goToStandings(player: Player): Promise<void> {
  await expect(async () => {
    if (await player.button('Standings').isVisible())
      await player.button('Standings').click({ timeout: 5_000 });
    await expect(player.page.locator('.standings')).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 30_000 });
}
