import { Dialog, IconButton } from '@foothold/ui';
import { X } from 'lucide-react';
import {
  useEffect,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
  type KeyboardEvent,
} from 'react';
import { useSearchParams } from 'react-router';
import { MessageList } from './message-list';
import { QuestionBox } from './question-box';
import styles from './tutor-panel.module.css';
import { useConversation } from './use-conversation';
import { useVisibleHeight } from './use-visible-height';

export interface TutorPanelProps {
  /** What had the focus when the panel was last asked for. The panel is closed without one. */
  opener?: { element: Element | null };
  onClose: () => void;
}

const title = 'Ask Dexter';
const leastWidthBesidePage = 1280;

function onResize(listener: () => void) {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

/** Sits beside the page where there is room, and over it elsewhere. Closing it loses nothing. */
export function TutorPanel({ opener, onClose }: TutorPanelProps) {
  const [search] = useSearchParams();
  const chapterId = Number.parseInt(search.get('chapter') ?? '') || undefined;
  const conversation = useConversation(chapterId);
  const [draft, setDraft] = useState('');
  const isBesidePage = useSyncExternalStore(onResize, () => innerWidth >= leastWidthBesidePage);
  const boxRef = useRef<HTMLTextAreaElement>(null);
  const titleId = useId();
  const isEmpty = conversation.turns.length === 0;

  useVisibleHeight(Boolean(opener) && !isBesidePage);
  useEffect(() => {
    boxRef.current?.focus();
  }, [opener, isBesidePage]);
  useEffect(() => {
    if (isEmpty) boxRef.current?.focus();
  }, [isEmpty]);
  if (!opener) return null;

  function close() {
    onClose();
    if (opener?.element instanceof HTMLElement) opener.element.focus();
  }

  function closeOnEscape({ key, target }: KeyboardEvent) {
    if (key === 'Escape' && !(target as Element).closest('dialog')) close();
  }

  const chat = (
    <>
      <MessageList
        conversation={conversation}
        chapterId={chapterId}
        onFollowSource={isBesidePage ? undefined : onClose}
      />
      <QuestionBox ref={boxRef} conversation={conversation} draft={draft} onDraft={setDraft} />
    </>
  );

  if (!isBesidePage) {
    return (
      <Dialog open onClose={onClose} title={title} className={styles.sheet}>
        {chat}
      </Dialog>
    );
  }
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape, as in a dialog
    <aside aria-labelledby={titleId} className={styles.dock} onKeyDown={closeOnEscape}>
      <div className={styles.bar}>
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" onClick={close}>
          <X />
        </IconButton>
      </div>
      {chat}
    </aside>
  );
}
