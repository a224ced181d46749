import type { Page } from '@playwright/test';

export async function forgetHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}
