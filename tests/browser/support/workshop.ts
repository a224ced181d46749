import { expect, type Locator } from '@playwright/test';
import type { Player } from './player.ts';

export const FIRST_FREE = 'function choose(game) { return game.legal[0]; }';
export const LAST_FREE = 'const choose = (game) => game.legal.at(-1);';

/** A check asks thousands of questions, which a busy machine is slow to pass on. */
const CHECK_TIMEOUT = { timeout: 60_000 };

/** A player at Write a bot. */
export class Workshop {
  readonly editor: Locator;
  readonly console: Locator;
  /** What went wrong in the test panel. */
  readonly error: Locator;
  readonly online: Locator;
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
    this.editor = player.page.getByLabel("Your bot's code");
    this.console = player.page.getByRole('region', { name: 'Console' });
    this.error = player.page.locator('.test-panel .bot-error');
    this.online = player.page.getByRole('region', { name: 'Play online' });
  }

  /** From the menu, and with this code if there is any. */
  static async open(player: Player, code?: string): Promise<Workshop> {
    await player.reach('Write a bot');
    const workshop = new Workshop(player);
    await expect(workshop.editor).not.toHaveValue('');
    if (code) await workshop.editor.fill(code);
    return workshop;
  }

  async check(verdict: string | RegExp): Promise<void> {
    await this.#player.press('Check');
    await expect(this.#player.status).toContainText(verdict, CHECK_TIMEOUT);
  }

  async enter(code: string): Promise<void> {
    await this.online.getByLabel('Game code').fill(code);
    await this.#player.press('Enter');
  }
}

/** Leads `ann` from the menu through the workshop's states, pausing at each. */
export async function workshopTour(
  ann: Player,
  inviteCode: string,
  visit: (name: string) => Promise<void>,
): Promise<void> {
  const workshop = await Workshop.open(ann);
  await visit('workshop');
  await ann.press('Win or block');
  await workshop.check('mistakes');
  await visit('workshop-report');
  await ann.page.getByRole('button', { name: 'Shortest loss' }).click();
  await ann.page.locator('summary').click();
  await workshop.enter(inviteCode);
  await ann.sees('against Cy');
  await visit('workshop-online');
  await workshop.editor.fill(
    'function choose(game) {\n  console.log(game.board);\n  return game.free[0];\n}',
  );
  await workshop.check('failed here');
  await ann.press('Random');
  await visit('workshop-problem');
}
