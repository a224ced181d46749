// Lets a terminal run this file:
// tictactoe check -- node bot.js
if (globalThis.process) {
  console.log = console.info = console.error;
  console.debug = console.dir = console.error;
  import('node:readline').then(async (readline) => {
    const { stdin, stdout } = globalThis.process;
    for await (const line of readline.createInterface(
      stdin,
    )) {
      stdout.write(`${choose(JSON.parse(line))}\n`);
    }
  });
}
