// Starts the wasm. The menu is painted before that, so a choice or press that comes early is carried over.

const SLOW_START_MS = 10_000;

const early = document.querySelector('#early-menu');
let pressed;
early.addEventListener('click', ({ target }) => {
  pressed?.removeAttribute('aria-busy');
  pressed = target.closest('button');
  pressed?.setAttribute('aria-busy', 'true');
});

if (document.querySelector('#unfit-browser').hidden) {
  const slow = document.querySelector('#slow-start');
  setTimeout(() => slow.removeAttribute('hidden'), SLOW_START_MS);
  try {
    // Imported here, so that a script which stalls or fails is reported as the wasm would be.
    const { default: start } = await import('./page.js');
    const started = new Promise((resolve, reject) => {
      addEventListener('started', resolve);
      addEventListener('start-failed', () => reject(new Error('The messages cannot be loaded.')));
    });
    await Promise.all([start(), started]);
    const chosen = [...early.querySelectorAll('input')].findIndex((game) => game.checked);
    if (chosen > 0) document.querySelectorAll('.game input')[chosen]?.click();
    if (pressed) document.querySelector(`button[name="${pressed.name}"]`)?.click();
  } catch (error) {
    early.hidden = true;
    document.querySelector('#cannot-start').hidden = false;
    throw error;
  } finally {
    slow.remove();
  }
}
