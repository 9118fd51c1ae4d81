import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import hidden from '../layout/visually-hidden.module.css';
import { FieldMessages } from './field-messages';
import { RadioCard, type RadioCardOption } from './radio-card';
import styles from './radio-cards.module.css';
import { useField, type FieldProps } from './use-field';

type RadioProps = Omit<
  ComponentProps<'input'>,
  'type' | 'value' | 'defaultValue' | 'checked' | 'defaultChecked' | 'children'
>;

interface RadioCardsProps extends RadioProps, FieldProps {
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
      aria-labelledby={`${id}-legend`}
      aria-invalid={isInvalid}
      aria-describedby={describedBy}
      className={clsx(styles.group, frame.className)}
    >
      <legend id={`${id}-legend`} className={frame.hideLabel ? hidden.text : styles.legend}>
        {frame.label}
      </legend>
      <div className={clsx(styles.cards, direction === 'row' && styles.row)}>
        {options.map((option) => (
          <RadioCard
            key={option.value}
            name={id}
            {...radio}
            {...selection(option)}
            option={option}
          />
        ))}
      </div>
      <FieldMessages {...frame.messages} />
    </fieldset>
  );
}
