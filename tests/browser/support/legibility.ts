import type { Page } from '@playwright/test';

interface TextRun {
  text: string;
  size: number;
  problem: string | undefined;
}

/** Each piece of text on show, with its size and whatever keeps it from being read. */
export function readText(page: Page): Promise<TextRun[]> {
  return page.evaluate(() => {
    const pieces: { parent: Element; text: string; size: number; lines: DOMRect[] }[] = [];
    const dialog = document.querySelector('dialog[open]');
    const walker = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: parent, textContent: text } = walker.currentNode;
      if (!parent || !text) continue;
      // The moves scroll, values and coordinates are sized by their squares, Home's header gives way to a waiting game,
      // and notices have tests of their own.
      const isExempt = parent.closest(
        '.visually-hidden, option, .moves, .note, .coordinates, .square-numbers, .waiting-game .about, .crowded > h1, .notices',
      );
      // A long name may give way. Generated ones are drawn at random, so the longest has a test of its own.
      const isLongName = parent.matches('.table bdi') && text.length > 'Player 1'.length;
      if (!text.trim() || isExempt || isLongName || !parent.checkVisibility({ visibilityProperty: true }))
        continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const size = Number.parseFloat(getComputedStyle(parent).fontSize);
      // The middle of each line, since a font's box may be taller than its letters.
      const lines = [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x + 1, y + height / 2 - size / 4, width - 2, size / 2),
      );
      pieces.push({ parent, text, size, lines });
    }
    const meet = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const holds = (a: DOMRect, b: DOMRect) =>
      a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
    const frames = (element: Element | null): DOMRect[] => {
      if (!element) return [];
      // A dialog scrolls.
      if (element.matches('dialog')) return [];
      const isFrame =
        element.matches('.button, .card, .panel') || getComputedStyle(element).overflow !== 'visible';
      return [...(isFrame ? [element.getBoundingClientRect()] : []), ...frames(element.parentElement)];
    };
    const board = !dialog && document.querySelector('.board')?.getBoundingClientRect();
    return pieces.map(({ parent, text, size, lines }) => {
      const others = pieces.flatMap((other) => (other.lines === lines ? [] : other.lines));
      const problems: Record<string, (line: DOMRect) => unknown> = {
        'is off the screen': (line) => line.left < 0 || line.right > innerWidth,
        'is cut off': (line) => !frames(parent).every((frame) => holds(frame, line)),
        'overlaps other text': (line) => others.some((other) => meet(line, other)),
        'overlaps the board': (line) => board && meet(line, board),
      };
      return {
        text,
        size,
        problem: Object.entries(problems).find(([, applies]) => lines.some(applies))?.[0],
      };
    });
  });
}
