import { expect, type Locator, type Page } from '@playwright/test';

/** One person at one tab, who finds things by the names that they see or hear. */
export class Player {
  readonly page: Page;
  readonly status: Locator;
  readonly refusal: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.refusal = page.getByRole('alert');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  square(number: number): Locator {
    return this.page.getByRole('button', { name: `Square ${number},` });
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async take(...squares: number[]): Promise<void> {
    for (const number of squares) await this.square(number).click();
  }

  /** Such as `O.X.O....`. */
  async board(): Promise<string> {
    const labels = await this.page.locator('.square').evaluateAll((all) => all.map((one) => one.ariaLabel));
    return labels.map((label) => label?.split(', ')[1]?.replace('empty', '.')).join('');
  }

  async seesBoard(board: string | RegExp): Promise<void> {
    await expect
      .poll(() => this.board())
      .toMatch(typeof board === 'string' ? new RegExp(`^${board.replaceAll('.', '\\.')}$`) : board);
  }

  /** Uploads a save and opens it, in its own way unless another is named. */
  async load(save: object, way?: string): Promise<void> {
    await this.press('Load a game');
    await this.upload(Buffer.from(JSON.stringify(save)));
    await this.sees('Save uploaded.');
    await (way ? this.button(way) : this.page.locator('.entry')).first().click();
    await expect(this.status).toBeVisible();
  }

  async upload(buffer: Buffer, name = 'tic.json'): Promise<void> {
    await this.page.getByLabel('Upload a save').setInputFiles({ name, mimeType: 'text/plain', buffer });
  }

  /** Gives the invite link. */
  async invite(): Promise<string> {
    await this.press('Play a friend online');
    return this.page.getByLabel('Invite link').inputValue();
  }

  /** Opens a link, through whatever address this player reaches the server by. */
  async open(link: string): Promise<void> {
    await this.page.goto(new URL(new URL(link).pathname, this.page.url()).href);
  }

  async join(link: string): Promise<void> {
    await this.open(link);
    await this.press('Join');
  }

  /** The same person in another tab, on the same screen unless an address is given. */
  async newTab(url = this.page.url()): Promise<Player> {
    const tab = new Player(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  token(): Promise<string | null> {
    return this.page.evaluate(() => localStorage.getItem('tictactoe:/:token:1'));
  }

  /** Leaves no room in the browser's storage, until the item `filler` is removed. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
        } catch {}
      }
    });
  }

  async openDevices(): Promise<void> {
    await this.page.goto(new URL('/devices', this.page.url()).href);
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
  await friend.join(await host.invite());
  return inTurnOrder(host, friend);
}

export async function takeTurns([first, second]: [Player, Player], squares: number[]): Promise<void> {
  for (const [ply, square] of squares.entries()) {
    const [mover, other] = ply % 2 === 0 ? [first, second] : [second, first];
    await expect(mover.status).toContainText('Your turn');
    await mover.take(square);
    await expect(other.square(square)).not.toHaveAccessibleName(/empty/);
  }
}
