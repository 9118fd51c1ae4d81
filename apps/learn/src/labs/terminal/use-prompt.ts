import { commandNames, complete } from '@foothold/lab-kit';
import { useState, type KeyboardEvent, type RefObject } from 'react';
import { straighten } from '../bench/literal-typing';
import { aroundCaret, rewrite, typeInto } from '../bench/type-into';
import { toLines } from './screen';
import type { Shell } from './use-shell';

export type PromptControls = ReturnType<typeof usePrompt>;

/** The line being typed, and all that the real and the on-screen keys do to it. */
export function usePrompt(shell: Shell, inputRef: RefObject<HTMLInputElement | null>) {
  const [line, setLine] = useState('');
  /** How far back in the history the line is from, and what was being typed before. */
  const [recalled, setRecalled] = useState({ steps: 0, draft: '' });

  function replace(before: string, after = '') {
    if (inputRef.current) rewrite(inputRef.current, setLine, { before, after });
  }

  function type(text: string) {
    if (inputRef.current) typeInto(inputRef.current, setLine, text);
  }

  function startAfresh(text = '') {
    setRecalled({ steps: 0, draft: '' });
    replace(text);
  }

  function submit() {
    if (shell.worker.isBusy || !line.trim()) return;
    void shell.run(straighten(line.trim()));
    startAfresh();
  }

  function recall(direction: 1 | -1) {
    const steps = recalled.steps + direction;
    if (steps < 0 || steps > shell.history.length) return;
    const draft = recalled.steps === 0 ? line : recalled.draft;
    setRecalled({ steps, draft });
    replace(steps === 0 ? draft : (shell.history.at(-steps) ?? ''));
  }

  function completeWord() {
    if (!inputRef.current) return;
    const { before, after } = aroundCaret(inputRef.current);
    const { text, choices } = complete(before, shell.machine, commandNames);
    if (text !== before) replace(text, after);
    else if (choices.length > 1) shell.print(line, toLines(choices.join('  ')));
  }

  function stop() {
    if (shell.worker.isBusy) shell.worker.restart();
    else startAfresh();
  }

  function actionOf({ key, ctrlKey, shiftKey, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key === 'ArrowUp') return () => recall(1);
    if (key === 'ArrowDown') return () => recall(-1);
    // Shift+Tab, and Tab on an empty line, still move the focus on.
    if (key === 'Tab' && !shiftKey && line.trim()) return completeWord;
    const isCopying = currentTarget.selectionStart !== currentTarget.selectionEnd;
    return ctrlKey && key === 'c' && !isCopying ? stop : undefined;
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  return { line, setLine, type, startAfresh, submit, recall, completeWord, stop, onKeyDown };
}
