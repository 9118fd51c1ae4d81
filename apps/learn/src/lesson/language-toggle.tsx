import { IconButton } from '@foothold/ui';
import type { PreferenceProps } from './use-preferences';

export function LanguageToggle({
  preferences,
  onPrefer,
  variant,
}: PreferenceProps & { variant?: 'secondary' }) {
  const isEnglish = preferences.language === 'en';
  return (
    <IconButton
      label={isEnglish ? 'Switch to Hindi' : 'Switch to English'}
      variant={variant}
      onClick={() => onPrefer({ language: isEnglish ? 'hi' : 'en' })}
    >
      {preferences.language.toUpperCase()}{' '}
    </IconButton>
  );
}
