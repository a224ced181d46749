import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { wordsOf } from './support/catalogue.ts';
import { classTour } from './support/class.ts';
import { expect, test } from './support/index.ts';
import { learningTour } from './support/learning.ts';
import { studyTour } from './support/study-tour.ts';
import { tour } from './support/tour.ts';
import { tournamentTour } from './support/tournament-tour.ts';
import { workshopTour } from './support/workshop.ts';

const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 664 },
  desktop: { width: 1280, height: 820 },
  projector: { width: 1920, height: 1080 },
};
const CHECKED = ['phone, light', 'desktop, dark'];

// With SCREENSHOTS=folder, this also leaves a picture of each screen there.
async function inspect(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  // Describing every element that passes would take longer than checking them.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const problems = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(problems, name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBe(page.viewportSize().width);
}

for (const colorScheme of ['light', 'dark']) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    // Two tours check both layouts and both colours. The others only add pictures.
    if (!process.env.SCREENSHOTS && !CHECKED.includes(`${size}, ${colorScheme}`)) continue;
    const options = { viewport, colorScheme, reducedMotion: 'reduce' };

    test(`every screen passes axe and fits its width: ${size}, ${colorScheme}`, async ({
      newPlayer,
      bob,
    }) => {
      test.slow();
      const ann = await newPlayer(options);
      await tour(ann, bob, (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });

    test(`so do the history and the free board: ${size}, ${colorScheme}`, async ({ newPlayer }) => {
      test.slow();
      const ann = await newPlayer(options);
      await studyTour(ann, (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });

    test(`so do the lessons and puzzles: ${size}, ${colorScheme}`, async ({ newPlayer }) => {
      test.slow();
      const ann = await newPlayer(options);
      await learningTour(ann, (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });

    test(`so does every screen of a tournament: ${size}, ${colorScheme}`, async ({ newPlayer, newBot }) => {
      test.slow();
      const ann = await newPlayer(options);
      await tournamentTour(ann, newBot, (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });

    test(`so does a class: ${size}, ${colorScheme}`, async ({ newPlayer }) => {
      const ann = await newPlayer(options);
      await classTour(ann, wordsOf('en'), (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });

    test(`so does the workshop: ${size}, ${colorScheme}`, async ({ newPlayer, cy }) => {
      test.slow();
      const [ann, { id }] = [await newPlayer(options), await cy.invite({ clock: { kind: 'none' } })];
      await workshopTour(ann, id, (name) => inspect(ann.page, `${size}-${colorScheme}-${name}`));
    });
  }
}
