import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
// @ts-expect-error: Selenium's types leave this module out.
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const ENGINES = {
  Firefox: {
    driver: 'geckodriver',
    needsDisplay: false,
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: { driver: 'WebKitWebDriver', needsDisplay: true, capabilities: { browserName: 'MiniBrowser' } },
};

/** WebKit turns this into a `navigator.language` of `C`, which is no language tag. The page must cope. */
const LOCALE = 'C.UTF-8';

/** The system's own Firefox or WebKit, which Playwright cannot drive, with a home folder of its own. */
export class OtherBrowser {
  readonly #home = mkdtempSync(join(tmpdir(), 'tictactoe-'));
  readonly #env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.#home,
    TMPDIR: this.#home,
    LANG: LOCALE,
  };
  readonly #stops: (() => Promise<unknown>)[] = [];

  async start(engine: keyof typeof ENGINES): Promise<WebDriver> {
    const { driver, needsDisplay, capabilities } = ENGINES[engine];
    if (needsDisplay) {
      const screen = await this.#spawn('Xvfb', '-displayfd', '1', '-nolisten', 'tcp');
      const [display] = await once(createInterface(screen.stdout), 'line');
      this.#env.DISPLAY = `:${display}`;
    }
    const port: number = await findFreePort('127.0.0.1');
    (await this.#spawn(driver, `--port=${port}`)).stdout.resume();
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass();
    // Given a running driver, Selenium does not try to download one.
    return new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
  }

  async remove(): Promise<void> {
    for (const stop of this.#stops.toReversed()) await stop();
    rmSync(this.#home, { recursive: true, maxRetries: 10 });
  }

  /** In a process group of its own, so that a browser can be ended together with its driver. */
  async #spawn(program: string, ...args: string[]): Promise<ChildProcessByStdio<null, Readable, null>> {
    const child = spawn(program, args, {
      env: this.#env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(child, 'spawn');
    // The browser's processes share the driver's output, so this waits for the last of them.
    let isRunning = true;
    const ended = once(child, 'close').then(() => {
      isRunning = false;
    });
    this.#stops.push(() => {
      if (isRunning) process.kill(-Number(child.pid));
      return ended;
    });
    return child;
  }
}
