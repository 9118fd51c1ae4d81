import { messageOf } from '@foothold/api-client';
import { discussionLimits } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { Alert, Button, Cluster, Stack, TextArea, TextField } from '@foothold/ui';
import { Code } from 'lucide-react';
import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { discussionKey } from './discussion-key';
import styles from './discussion.module.css';

export interface Draft {
  id: string;
  title: string;
  body: string;
}

interface ComposerProps<Result> {
  label: string;
  submitLabel: string;
  hasTitle?: boolean;
  initialBody?: string;
  send: (draft: Draft) => Promise<Result>;
  onSent: (result: Result) => void;
  /** Given when the form was opened by a button, so it also takes the focus. */
  onCancel?: () => void;
}

const newDraft = (body = ''): Draft => ({ id: crypto.randomUUID(), title: '', body });

export function Composer<Result>(props: ComposerProps<Result>) {
  const { label, submitLabel, hasTitle, initialBody, send, onSent, onCancel } = props;
  const [draft, setDraft] = useState(() => newDraft(initialBody));
  const titleField = useRef<HTMLInputElement>(null);
  const bodyField = useRef<HTMLTextAreaElement>(null);
  const { mutate, isPending, error } = useChange(send, {
    reloads: discussionKey,
    onDone(result) {
      setDraft(newDraft());
      onSent(result);
    },
  });

  const takesFocus = Boolean(onCancel);
  useEffect(() => {
    if (!takesFocus) return;
    const first = titleField.current ?? bodyField.current;
    first?.focus({ preventScroll: true });
    first?.form?.scrollIntoView({ block: 'nearest' });
  }, [takesFocus]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    mutate(draft);
  }

  // Backticks are several taps away on a phone's keyboard.
  function wrapInCodeBlock() {
    const field = bodyField.current;
    if (!field) return;
    const { value, selectionStart: start, selectionEnd: end } = field;
    const opening = start === 0 || value[start - 1] === '\n' ? '```\n' : '\n```\n';
    field.setRangeText(`${opening}${value.slice(start, end)}\n\`\`\`\n`);
    field.setSelectionRange(start + opening.length, end + opening.length);
    field.focus();
    setDraft({ ...draft, body: field.value });
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <Stack gap={3}>
        {hasTitle && (
          <TextField
            ref={titleField}
            label="Title"
            required
            maxLength={discussionLimits.title}
            value={draft.title}
            onChange={({ target }) => setDraft({ ...draft, title: target.value })}
          />
        )}
        <TextArea
          ref={bodyField}
          label={label}
          hint="Markdown works. Leave out exam answers, passwords and real targets."
          required
          rows={4}
          value={draft.body}
          onChange={({ target }) => setDraft({ ...draft, body: target.value })}
        />
        {error && <Alert tone="danger">{messageOf(error)}</Alert>}
        <Cluster gap={1}>
          <Button variant="secondary" size="sm" onClick={wrapInCodeBlock}>
            <Code />
            Code block
          </Button>
          <Cluster gap={1} className={styles.formActions}>
            {onCancel && (
              <Button variant="ghost" size="sm" onClick={onCancel}>
                Cancel
              </Button>
            )}
            <Button type="submit" size="sm" pending={isPending}>
              {submitLabel}
            </Button>
          </Cluster>
        </Cluster>
      </Stack>
    </form>
  );
}
