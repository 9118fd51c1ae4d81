import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import hidden from '../layout/visually-hidden.module.css';
import { FieldMessages } from './field-messages';
import styles from './radio-cards.module.css';
import { useField, type FieldProps } from './use-field';

export interface RadioCardOption {
  value: string;
  label: ReactNode;
  description?: ReactNode;
  /** Shown at the far end: a price, a badge, or the words that explain `tone`. */
  aside?: ReactNode;
  /** Marks an answer as right or wrong. */
  tone?: 'success' | 'danger';
  disabled?: boolean;
}

type RadioProps = Omit<
  ComponentProps<'input'>,
  'type' | 'value' | 'defaultValue' | 'checked' | 'defaultChecked' | 'children'
>;

export interface RadioCardsProps extends RadioProps, FieldProps {
  options: readonly RadioCardOption[];
  /** When controlled, `null` means that nothing is chosen. */
  value?: string | null;
  defaultValue?: string;
  /** `row` puts cards side by side where they fit. */
  direction?: 'column' | 'row';
}

/** Native props and `ref` reach every radio, as react-hook-form's `register` expects. */
export function RadioCards({
  options,
  value,
  defaultValue,
  direction = 'column',
  ...props
}: RadioCardsProps) {
  const { frame, control } = useField(props);
  const { id, 'aria-invalid': isInvalid, 'aria-describedby': describedBy, ...radio } = control;

  function selection(option: RadioCardOption) {
    return value === undefined
      ? { defaultChecked: option.value === defaultValue }
      : { checked: option.value === value };
  }

  return (
    <fieldset
      id={id}
      role="radiogroup"
      aria-invalid={isInvalid}
      aria-describedby={describedBy}
      className={clsx(styles.group, frame.className)}
    >
      <legend className={frame.hideLabel ? hidden.text : styles.legend}>{frame.label}</legend>
      <div className={clsx(styles.cards, direction === 'row' && styles.row)}>
        {options.map((option, index) => (
          <label
            key={option.value}
            className={clsx(styles.card, option.tone && styles[option.tone])}
          >
            <input
              name={id}
              {...radio}
              {...selection(option)}
              type="radio"
              value={option.value}
              disabled={radio.disabled || option.disabled}
              aria-labelledby={`${id}-${index}-label`}
              aria-describedby={`${id}-${index}-description ${id}-${index}-aside`}
              className={styles.radio}
            />
            <span className={styles.text}>
              <span id={`${id}-${index}-label`}>{option.label}</span>
              <span id={`${id}-${index}-description`} className={styles.description}>
                {option.description}
              </span>
            </span>
            <span id={`${id}-${index}-aside`} className={styles.aside}>
              {option.aside}
            </span>
          </label>
        ))}
      </div>
      <FieldMessages {...frame.messages} />
    </fieldset>
  );
}
