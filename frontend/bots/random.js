// Takes any free square.
function choose(game) {
  console.log(game.board);

  const free = game.legal;
  const pick = Math.random() * free.length;
  return free[Math.floor(pick)];
}
