/** Browsers have one or the other, and the DOM's types promise both. */
interface CaretFinders {
  caretPositionFromPoint?(x: number, y: number): { offsetNode: Node; offset: number } | null;
  caretRangeFromPoint?(x: number, y: number): Range | null;
}

function caretAt(x: number, y: number) {
  const finders: CaretFinders = document;
  const position = finders.caretPositionFromPoint?.(x, y);
  if (position) return { node: position.offsetNode, offset: position.offset };
  const range = finders.caretRangeFromPoint?.(x, y);
  return range ? { node: range.startContainer, offset: range.startOffset } : undefined;
}

/** The name, address or path that is drawn at a point of the window. */
export function wordAt(x: number, y: number) {
  const caret = caretAt(x, y);
  if (!(caret?.node instanceof Text)) return undefined;

  const words = [...caret.node.data.matchAll(/[\w.:/~-]*\w/g)];
  const word = words.find(
    (match) => match.index <= caret.offset && caret.offset <= match.index + match[0].length,
  );
  if (!word) return undefined;

  // The nearest caret is found even for a point in the blank beside a line.
  const range = new Range();
  range.setStart(caret.node, word.index);
  range.setEnd(caret.node, word.index + word[0].length);
  const isHit = [...range.getClientRects()].some(({ left, right }) => left <= x && x <= right);
  return isHit ? word[0] : undefined;
}
