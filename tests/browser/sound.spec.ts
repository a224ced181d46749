import { expect, NO_LIMIT, test } from './support/index.ts';

/** As in WebKit, a context is suspended until it is resumed during a click. */
function startSoundOnlyInAClick(): void {
  let isStarted = false;
  Object.defineProperty(AudioContext.prototype, 'state', {
    get: () => (isStarted ? 'running' : 'suspended'),
  });
  AudioContext.prototype.resume = () => {
    isStarted ||= window.event?.type === 'click';
    return isStarted ? Promise.resolve() : new Promise(() => {});
  };
}

test('a host who has pressed nothing since the invite hears the friend join', async ({ ann, cy }) => {
  await ann.page.evaluate(startSoundOnlyInAClick);
  await ann.listen();
  await ann.invite();
  await cy.join(ann.gameId());
  await ann.hears('begun');
});

test("the tones from before a watcher's first press are never played", async ({ ann, cy, newBot }) => {
  const dee = await newBot('Dee');
  const { id } = await dee.join((await cy.invite(NO_LIMIT)).id);
  await ann.page.evaluate(startSoundOnlyInAClick);
  await ann.listen();
  await ann.navigate(`/g/${id}`);
  await ann.sees('You are watching.');
  await dee.take(id, 5);
  await ann.seesBoard('....X....');
  await ann.status.click();
  await cy.take(id, 1);
  await expect.poll(() => ann.page.evaluate(() => window.tones)).toEqual([392]);
});
