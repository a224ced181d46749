// Tells a browser that cannot run the game so. It is a plain script in old syntax, so that any can parse it.

function hasModuleWorkers() {
  try {
    // Neither argument is valid, so nothing starts. Only a browser that knows `type` objects to that.
    new Worker('//', { type: '' });
  } catch (error) {
    return error instanceof TypeError;
  }
}

// The engine needs them. This module has nothing but the type of a function that returns a vector.
function hasVectors() {
  return WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]));
}

// The newest features that the page needs. Whatever has these has the rest.
function canPlay() {
  if (!window.WebAssembly || !window.CSS || !hasVectors()) return false;
  return CSS.supports('width', '1cqw') && CSS.supports('height', '1dvh') && hasModuleWorkers();
}

if (!canPlay()) {
  document.querySelector('#early-menu').hidden = true;
  document.querySelector('#unfit-browser').hidden = false;
}
