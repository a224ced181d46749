// The worker that stands between the page and a bot's code.
//
// It is served with a policy that allows no request at all. The code runs in a second worker, made from a
// `data:` URL, which inherits that policy and has an origin of its own, and so none of the page's storage.
//
// The page sends the code, and then one game at a time. Each message back is a `Reply`, as JSON.

/** Runs in the second worker, from its own text, so it can use nothing else in this file. */
function hostBot() {
  const MAX_LINES_PER_TURN = 100;
  const MAX_TEXT_LENGTH = 1000;
  const post = self.postMessage.bind(self);
  const { parse, stringify } = JSON;
  const reply = (kind, value) => post(stringify({ [kind]: value }));
  const shorten = (text) => (text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text);
  // Half of a surrogate pair is not valid Unicode, so the page could not read the reply.
  const cut = (text) => shorten(text).replace(/\p{Surrogate}/gu, '\uFFFD');

  /** JSON has no way to write these, and a minimax is full of them. */
  function replacer(_, item) {
    if (item instanceof Map || item instanceof Set) return [...item];
    const isBare = item === undefined || (typeof item === 'number' && !Number.isFinite(item));
    return isBare ? `<bare>${item}` : item;
  }

  function describe(value) {
    if (typeof value !== 'object' || value instanceof Error || value instanceof Promise) return String(value);
    try {
      return stringify(value, replacer).replace(/"<bare>(\S*?)"/g, '$1');
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  let lines = 0;
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir']) {
    console[method] = (...values) => {
      lines += 1;
      if (lines <= MAX_LINES_PER_TURN) reply('printed', cut(values.map(describe).join(' ')));
      else if (lines === MAX_LINES_PER_TURN + 1) reply('printed', '…');
    };
  }

  // Errors are left uncaught, since only then does every browser tell their line.
  self.addEventListener('error', (event) => {
    event.preventDefault();
    const text = describe(event.error ?? event.message).replace(
      /Failed to execute 'importScripts' on '\w+': /,
      '',
    );
    const isInBot = event.filename !== self.location.href;
    reply('threw', { message: cut(text), line: (isInBot && event.lineno) || null });
  });

  function load(url) {
    importScripts(url);
    reply('loaded', { has_choose: typeof choose === 'function' });
  }

  function ask(game) {
    lines = 0;
    const answer = choose(parse(game));
    if (Number.isSafeInteger(answer)) reply('chose', answer);
    else reply('returned', cut(typeof answer === 'string' ? stringify(answer) : describe(answer)));
  }

  self.postMessage = undefined;
  self.addEventListener('message', ({ data: { url, game } }) => (url ? load(url) : ask(game)));
}

const scriptUrl = (code) => `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;

const bot = new Worker(scriptUrl(`(${hostBot})()`));
bot.onmessage = ({ data }) => self.postMessage(data);
// Firefox reports a stack overflow only here.
bot.onerror = (event) => {
  event.preventDefault();
  self.postMessage(JSON.stringify({ threw: { message: String(event.message), line: event.lineno || null } }));
};
self.onmessage = ({ data: code }) => {
  bot.postMessage({ url: scriptUrl(code) });
  self.onmessage = ({ data: game }) => bot.postMessage({ game });
};
self.postMessage('"started"');
