import { createContext, useState, type ComponentType, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { TutorPanelProps } from './tutor-panel';

const pagesWithTutor = /^\/(dashboard|course-content)\/?$/;

/** Opens the panel. It rejects if the panel's code cannot be fetched. */
export const OpenTutor = createContext<() => Promise<void>>(() => Promise.resolve());

/** Holds the panel above the pages, so that it stays while the learner follows its links. */
export function TutorHost({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const [Panel, setPanel] = useState<ComponentType<TutorPanelProps>>();
  const [opener, setOpener] = useState<TutorPanelProps['opener']>();

  // Not `lazy`: a fetch that fails offline would take the open lesson down with it.
  async function open() {
    const element = document.activeElement;
    const { TutorPanel } = await import('./tutor-panel');
    setPanel(() => TutorPanel);
    setOpener({ element });
  }

  return (
    <OpenTutor value={open}>
      {children}
      {Panel && pagesWithTutor.test(pathname) && (
        <Panel opener={opener} onClose={() => setOpener(undefined)} />
      )}
    </OpenTutor>
  );
}
