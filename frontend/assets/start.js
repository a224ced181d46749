// Starts the wasm. The menu is painted before that, so a press that comes early is carried over.
import start from './page.js';

const early = document.querySelector('#early-menu');
let pressed;
early.addEventListener('click', ({ target }) => {
  pressed?.removeAttribute('aria-busy');
  pressed = target.closest('button');
  pressed?.setAttribute('aria-busy', 'true');
});

try {
  await start();
  if (pressed) document.querySelector(`button[name="${pressed.name}"]`)?.click();
} catch (error) {
  early.hidden = true;
  document.querySelector('#cannot-start').hidden = false;
  throw error;
}
