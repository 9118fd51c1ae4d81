import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useState, type ChangeEvent, type ComponentProps } from 'react';
import { FieldFrame } from './field-frame';
import styles from './file-field.module.css';
import { useField, type FieldProps } from './use-field';

type InputProps = Omit<ComponentProps<'input'>, 'type' | 'value' | 'onChange' | 'multiple'>;

interface FileFieldProps extends InputProps, FieldProps {
  /** The file to show as chosen. */
  file?: File | null;
  /** `accept` only guides the chooser, so the file may be of any kind. */
  onFile: (file: File) => void;
}

/** The browser's own input lies unseen over the whole box, and takes clicks, keys and drops. */
export function FileField({ file, onFile, ...props }: FileFieldProps) {
  const { frame, control } = useField(props);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const statusId = `${control.id}-file`;

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = target.files?.[0];
    // Otherwise choosing the same file again, once it is corrected, would do nothing.
    target.value = '';
    if (chosen) onFile(chosen);
  }

  return (
    <FieldFrame {...frame}>
      <input
        {...control}
        type="file"
        className={styles.input}
        aria-describedby={clsx(control['aria-describedby'], file && statusId) || undefined}
        onChange={choose}
        onDragEnter={() => setDraggedOver(true)}
        onDragLeave={() => setDraggedOver(false)}
        onDrop={() => setDraggedOver(false)}
      />
      <div className={clsx(styles.box, isDraggedOver && styles.draggedOver)}>
        <FileUp aria-hidden />
        <span id={statusId} aria-live="polite" className={styles.name}>
          {file?.name}
        </span>
        <span aria-hidden>
          <span className={styles.action}>{file ? 'Choose another file' : 'Choose a file'}</span> or
          drop it here
        </span>
      </div>
    </FieldFrame>
  );
}
