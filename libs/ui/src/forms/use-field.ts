import { useId, type ReactNode } from 'react';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Its presence marks the field invalid. */
  error?: ReactNode;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** Goes on the wrapper; native props and `ref` go on the control. */
  className?: string;
}

interface NativeProps {
  id?: string;
  'aria-describedby'?: string;
}

/** Splits a field's props between its frame and its control, and ties the two with ARIA. */
export function useField<Props extends FieldProps & NativeProps>(props: Props) {
  const { label, hint, error, hideLabel, className, ...native } = props;
  const generatedId = useId();
  const id = props.id ?? generatedId;
  const hintId = `${id}-hint`;
  const errorId = `${id}-error`;
  const describedBy = [error ? errorId : '', hint ? hintId : '', props['aria-describedby']];

  return {
    frame: { id, label, hideLabel, className, messages: { hint, hintId, error, errorId } },
    control: {
      'aria-invalid': error ? true : undefined,
      ...native,
      id,
      'aria-describedby': describedBy.filter(Boolean).join(' ') || undefined,
    },
  };
}
