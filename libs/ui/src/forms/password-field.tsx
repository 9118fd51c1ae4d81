import { clsx } from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { IconButton } from '../actions/icon-button';
import { FieldFrame } from './field-frame';
import styles from './field.module.css';
import { useField, type FieldProps } from './use-field';

interface PasswordFieldProps extends Omit<ComponentProps<'input'>, 'type'>, FieldProps {}

export function PasswordField(props: PasswordFieldProps) {
  const { frame, control } = useField(props);
  const [isShown, setIsShown] = useState(false);

  return (
    <FieldFrame {...frame}>
      <input
        // Once shown, a password is plain text that keyboards would correct and spell-check.
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        {...control}
        type={isShown ? 'text' : 'password'}
        className={clsx(styles.control, styles.hasTrailing)}
      />
      <span className={styles.trailing}>
        <IconButton
          label={isShown ? 'Hide password' : 'Show password'}
          disabled={props.disabled}
          onClick={() => setIsShown(!isShown)}
        >
          {isShown ? <EyeOff /> : <Eye />}
        </IconButton>
      </span>
    </FieldFrame>
  );
}
