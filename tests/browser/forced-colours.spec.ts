import type { Page } from '@playwright/test';
import { expect, position, test } from './support/index.ts';

/** Ways in which people have the page recoloured: by the browser, or by an extension's stylesheet. */
const RECOLOURINGS = {
  'under light forced colours': { forcedColors: 'active', colorScheme: 'light' },
  'under dark forced colours': { forcedColors: 'active', colorScheme: 'dark' },
  'without backgrounds and shadows': {
    css: '*, ::before, ::after { background: none !important; box-shadow: none !important; color: #000 !important }',
  },
  'with every element painted': {
    css: '* { background: #fff !important; box-shadow: none !important; color: #000 !important }',
  },
};

/** More than a speck, and about as many as the smallest sign has: a list's arrow. */
const MIN_PIXELS = 8;

/** Lays `css` over the page's own styles, in place of any that was laid before. */
function setStyle(page: Page, css: string) {
  return page.evaluate((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, css);
}

/** How many pixels differ plainly in lightness, so that hue alone counts for nothing. */
function countDifferences(page: Page, pictures: Buffer[]) {
  return page.evaluate(
    async (files) => {
      const lightness = async (file) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]),
        );
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.filter = 'grayscale(1)';
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 0);
      };
      const [one, other] = await Promise.all(files.map(lightness));
      return one.filter((value, at) => Math.abs(value - other[at]) > 64).length;
    },
    pictures.map((picture) => picture.toString('base64')),
  );
}

/** Expects the first match of `selector` to look different once `change` has been made to it. */
async function expectChange(page: Page, selector: string, change: (element) => Promise<unknown>) {
  const element = await page.waitForSelector(selector, { strict: false });
  await element.scrollIntoViewIfNeeded();
  const clip = await element.boundingBox();
  const before = await page.screenshot({ clip });
  await change(element);
  const differences = await countDifferences(page, [before, await page.screenshot({ clip })]);
  expect.soft(differences, selector).toBeGreaterThanOrEqual(MIN_PIXELS);
}

for (const [name, { css = '', ...settings }] of Object.entries(RECOLOURINGS)) {
  test(`every state can be seen ${name}`, async ({ newPlayer, cy }) => {
    const viewport = { width: 390, height: 720 };
    const ann = await newPlayer({ ...settings, viewport, hasTouch: true, reducedMotion: 'reduce' });
    const { page } = ann;
    await setStyle(page, css);
    /** It looks different without the last class of its selector. */
    const standsOut = (selector: string) =>
      expectChange(page, selector, (element) =>
        element.evaluate((one, state) => one.classList.remove(state), selector.split('.').at(-1)),
      );
    /** It looks different with `attribute` false. */
    const looksOn = (selector: string, attribute: string) =>
      expectChange(page, `${selector}[${attribute}=true]`, (element) =>
        element.evaluate((one, state) => one.setAttribute(state, 'false'), attribute),
      );
    /** It looks different without `part`. */
    const shows = async (selector: string, part = '') => {
      await expectChange(page, selector, () =>
        setStyle(page, `${css} ${selector}${part} { visibility: hidden }`),
      );
      await setStyle(page, css);
    };

    await ann.load(position('X.O .O. X.X', 'O', { moves: [1, 5, 9, 3, 7] }));
    await ann.take(5);
    await shows('.notices .refusal');
    await ann.take(4, 8);
    for (const drawing of ['.grid', '.lines', '.mark']) await shows(drawing);
    await ann.press('Review');
    await ann.press('Next mistake');
    await ann.sees('was better');
    for (const sign of ['.flag', '.cursor', '.plot svg']) await shows(sign);
    await ann.press('Try again');
    for (const help of ['Hint', 'Values']) await ann.reach(help);
    await shows('.note');
    await ann.press('Coach');
    await looksOn('.button', 'aria-pressed');
    await page.keyboard.press('Escape');
    for (const state of ['.card.active', '.square.last', '.square.hinted']) await standsOut(state);

    await ann.press('Menu');
    await expect(page.locator('.loading')).toHaveCount(0);
    await standsOut('.entry.due');
    await ann.openOptions();
    await standsOut('.play-buttons .primary');
    await shows('.choice', '::after');
    await ann.choose('Ultimate');
    await ann.press('Two players');
    await ann.take(41, 31, 11, 32, 14, 33);
    await shows('.block.won', ' .mark');
    await standsOut('.block.open');

    await ann.press('Menu');
    await ann.choose('Five in a row');
    await ann.press('Two players');
    await ann.square(20).tap();
    await standsOut('.square.aimed');
    await ann.reach('Values');
    await shows('.note.shade');

    await ann.press('Menu');
    await ann.invite();
    await expect(page.getByRole('img', { name: 'QR code' })).toHaveJSProperty('complete', true);
    await shows('.lobby img');

    await page.getByLabel('Clock').selectOption('10 min each + 5 s a move');
    await ann.sees('It starts as soon as');
    await cy.join(ann.gameId());
    await expect(ann.status).toContainText('turn');
    // Past the end, where the digits stand still.
    await ann.skipTime(10 * 60);
    await standsOut('.clock.low');
  });
}
