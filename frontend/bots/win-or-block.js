// For the classic game: wins if it can, or else blocks.
function choose(game) {
  const me = game.turn.mark;
  const them = me === 'X' ? 'O' : 'X';

  const win = squareThatWins(game, me);
  const block = squareThatWins(game, them);
  return win ?? block ?? game.legal[0];
}

// A free square that gives this mark a line, if any.
function squareThatWins(game, mark) {
  return game.legal.find((square) => {
    const cells = [...game.board.join('')];
    cells[square - 1] = mark;
    return hasLine(cells, mark);
  });
}

function hasLine(cells, mark) {
  const isMine = (square) => cells[square - 1] === mark;
  return LINES.some((line) => line.every(isMine));
}

const LINES = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];
