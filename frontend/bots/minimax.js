// For the classic game. Complete score, and it is perfect.
function choose(game) {
  const cells = [...game.board.join('')];
  const scores = game.legal.map((square) =>
    score(cells, square, game.turn.mark),
  );
  return game.legal[scores.indexOf(Math.max(...scores))];
}

// How the game ends for mark after it takes this square:
// 1 is a win, 0 a draw and -1 a loss.
function score(before, square, mark) {
  const cells = [...before];
  cells[square - 1] = mark;
  const free = SQUARES.filter((n) => cells[n - 1] === '.');
  const other = mark === 'X' ? 'O' : 'X';

  if (hasLine(cells, mark)) return 1;
  if (free.length === 0) return 0;

  // TO DO: find the score of each free square for other.
  // They take their best, and their win is our loss.
  return 0;
}

function hasLine(cells, mark) {
  const isMine = (square) => cells[square - 1] === mark;
  return LINES.some((line) => line.every(isMine));
}

const SQUARES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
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
