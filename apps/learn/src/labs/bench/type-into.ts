import { flushSync } from 'react-dom';

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** The text on either side of a field's caret or selection. */
export function aroundCaret({ value, selectionStart, selectionEnd }: TextControl) {
  return {
    before: value.slice(0, selectionStart ?? value.length),
    after: value.slice(selectionEnd ?? value.length),
  };
}

/** Gives a controlled field new text, with the caret between the two parts. */
export function rewrite(
  field: TextControl,
  setValue: (value: string) => void,
  { before, after = '' }: { before: string; after?: string },
) {
  flushSync(() => setValue(before + after));
  field.setSelectionRange(before.length, before.length);
  if (!after) field.scrollLeft = field.scrollWidth;
}

export function typeInto(field: TextControl, setValue: (value: string) => void, text: string) {
  const { before, after } = aroundCaret(field);
  rewrite(field, setValue, { before: before + text, after });
}
