// Starts the wasm. The menu is painted before that, so a choice or press that comes early is carried over.

const SLOW_START_MS = 10_000;

const early = document.querySelector('#early-menu');
let pressed;
early.addEventListener('click', ({ target }) => {
  pressed?.removeAttribute('aria-busy');
  pressed = target.closest('button');
  pressed?.setAttribute('aria-busy', 'true');
});

function carryOver() {
  const { selectedIndex } = early.querySelector('select');
  const games = document.querySelector('.game-choice select');
  if (games && selectedIndex > 0) {
    games.selectedIndex = selectedIndex;
    games.dispatchEvent(new Event('change', { bubbles: true }));
  }
  const square = [...early.querySelectorAll('.square')].indexOf(pressed);
  if (pressed?.name) document.querySelector(`button[name="${pressed.name}"]`)?.click();
  // The early board is the classic one, whichever game has been chosen.
  else if (selectedIndex === 0) document.querySelectorAll('.square')[square]?.click();
}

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
    carryOver();
  } catch (error) {
    early.hidden = true;
    document.querySelector('#cannot-start').hidden = false;
    throw error;
  } finally {
    slow.remove();
  }
}
