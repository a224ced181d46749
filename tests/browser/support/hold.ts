import { type BrowserContext, expect, type Page, type Route } from '@playwright/test';

/** Holds back the requests that match. The function that it gives waits for the first of them. */
export async function hold(
  where: Page | BrowserContext,
  url: string | RegExp,
  options?: { times: number },
): Promise<() => Promise<Route>> {
  const held: Route[] = [];
  await where.route(url, (route) => held.push(route), options);
  return async () => {
    await expect.poll(() => held, { message: `a request for ${url}`, intervals: [20] }).not.toHaveLength(0);
    return held[0] as Route;
  };
}
