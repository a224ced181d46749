import { expect } from '@playwright/test';
import { By, type WebDriver } from 'selenium-webdriver';
import { BEHIND } from './player.ts';

const POLLING = { timeout: 30_000, intervals: [50, 100, 250] };

// WebKit's driver cannot read the console, so the page keeps a list.
const RECORD_FAULTS = `
  window.problems = [];
  const record = (problem) => window.problems.push(String(problem));
  window.addEventListener('error', ({ message }) => record(message));
  window.addEventListener('unhandledrejection', ({ reason }) => record(reason));
  window.addEventListener('securitypolicyviolation', ({ violatedDirective }) => record(violatedDirective));
  window.console.error = record;`;

/** What `Player` is to Playwright, for a browser that WebDriver drives. WebDriver never waits, so this polls. */
export class DrivenPlayer {
  readonly #driver: WebDriver;

  constructor(driver: WebDriver) {
    this.#driver = driver;
  }

  async open(url: string): Promise<void> {
    await this.leave();
    await this.#driver.get(url);
    await this.#driver.executeScript(RECORD_FAULTS);
    // A guard that came up between the check and the click would take the press.
    await this.setPressGuard(0);
    await expect.poll(() => this.#read(`!document.querySelector('#early-menu')`), POLLING).toBe(true);
  }

  async setPressGuard(seconds: number): Promise<void> {
    await this.#driver.executeScript(
      `document.documentElement.style.setProperty('--press-guard-time', '${seconds}s')`,
    );
  }

  /** Fails if the page has had a script error. */
  async leave(): Promise<void> {
    const problems = await this.#read<string[]>('window.problems ?? []');
    await this.#driver.get('about:blank');
    expect(problems).toEqual([]);
  }

  /** Waits until the element is there, and nothing covers it. */
  async click(locator: By): Promise<void> {
    await expect(async () => {
      const [element] = await this.#driver.findElements(locator);
      if (!element) throw new Error(`Nothing matches ${locator}.`);
      const isReady = await this.#driver.executeScript(
        `const [element] = arguments;
         if (element.matches('option')) return true;
         element.scrollIntoView({ block: 'nearest' });
         const { x, y, width, height } = element.getBoundingClientRect();
         return !element.disabled && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));`,
        element,
      );
      if (!isReady) throw new Error(`${locator} is covered or disabled.`);
      await element.click();
    }).toPass(POLLING);
  }

  async press(name: string): Promise<void> {
    await this.click(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`));
  }

  /** As `Player.reach`. */
  async reach(name: string): Promise<void> {
    for (const step of [BEHIND[name], name])
      await this.click(By.xpath(`//*[self::button or self::a][normalize-space()="${step}"]`));
  }

  async choose(option: string): Promise<void> {
    await this.click(By.xpath(`//option[normalize-space()="${option}"]`));
  }

  /** Replaces the text of the screen's text area. */
  async write(text: string): Promise<void> {
    await this.click(By.css('textarea'));
    await this.#driver.executeScript(
      `const area = document.querySelector('textarea');
       area.value = arguments[0];
       area.dispatchEvent(new Event('input', { bubbles: true }));`,
      text,
    );
  }

  async type(keys: string): Promise<void> {
    await this.#driver.findElement(By.css('textarea')).sendKeys(keys);
  }

  /** Types with the focus on the screen's first list. */
  async typeInList(keys: string): Promise<void> {
    await this.#driver.executeScript(`document.querySelector('select').focus()`);
    await this.#driver.actions().sendKeys(keys).perform();
  }

  async written(): Promise<string> {
    return this.#read(`document.querySelector('textarea').value`);
  }

  async take(...squares: number[]): Promise<void> {
    for (const number of squares) {
      await this.click(By.css(`.table [aria-label^="Square ${number},"]`));
      await this.seesTaken(number);
    }
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.#read('document.body.innerText'), POLLING).toMatch(text);
  }

  async seesTaken(square: number): Promise<void> {
    await expect.poll(async () => (await this.board())[square - 1], POLLING).toMatch(/[XO]/);
  }

  /** Waits for a status that matches, and gives it. */
  async status(expected: RegExp): Promise<string> {
    let status = '';
    await expect(async () => {
      status = await this.#read(`document.querySelector('[role=status]').innerText`);
      expect(status).toMatch(expected);
    }).toPass(POLLING);
    return status;
  }

  /** Such as `O.X.O....`. */
  async board(): Promise<string> {
    const labels = await this.#read<string[]>(
      `[...document.querySelectorAll('.square')].map((square) => square.getAttribute('aria-label'))`,
    );
    return labels.map((label) => label.split(', ')[1]?.replace('empty', '.')).join('');
  }

  async squareSize(): Promise<{ width: number; height: number }> {
    return this.#read(`document.querySelector('.square').getBoundingClientRect().toJSON()`);
  }

  async address(): Promise<string> {
    return this.#driver.getCurrentUrl();
  }

  #read<T = string>(expression: string): Promise<T> {
    return this.#driver.executeScript(`return ${expression}`);
  }
}
