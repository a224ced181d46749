import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/index.ts';
import { tour } from './support/tour.ts';

const SIZES = { phone: { width: 375, height: 667 }, desktop: { width: 1280, height: 820 } };

// With SCREENSHOTS=folder, this also leaves a picture of each screen there.
for (const colorScheme of ['light', 'dark']) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    // Two tours check both sizes and both colours. The other two only add pictures.
    if (!process.env.SCREENSHOTS && (size === 'phone') !== (colorScheme === 'light')) continue;
    test(`every screen passes axe and fits its width: ${size}, ${colorScheme}`, async ({
      newPlayer,
      bob,
    }) => {
      test.slow();
      const ann = await newPlayer({ viewport, colorScheme, reducedMotion: 'reduce' });
      const { page } = ann;
      await tour(ann, bob, async (name) => {
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot({ path: `${folder}/${size}-${colorScheme}-${name}.png`, fullPage: true });
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            name,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
          .toBe(viewport.width);
      });
    });
  }
}
