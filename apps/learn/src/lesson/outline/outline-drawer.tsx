import { Button, Dialog } from '@foothold/ui';
import { PanelLeft } from 'lucide-react';
import { useState } from 'react';
import { CourseOutline, type CourseOutlineProps } from './course-outline';
import styles from './outline-drawer.module.css';

/** Takes the sidebar's place on narrow screens. */
export function OutlineDrawer(props: CourseOutlineProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);

  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        className={styles.opener}
        onClick={() => setIsOpen(true)}
      >
        <PanelLeft />
        Chapters
      </Button>
      <Dialog open={isOpen} onClose={close} title="Chapters" lightDismiss className={styles.drawer}>
        <CourseOutline {...props} onChoose={close} />
      </Dialog>
    </>
  );
}
