import { Button, Cluster } from '@foothold/ui';

interface ToggleButtonsProps<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
}

/** Switches between a few views of one thing. */
export function ToggleButtons<Option extends string>(props: ToggleButtonsProps<Option>) {
  const { label, options, chosen, onChoose } = props;
  return (
    <Cluster gap={1} role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option}
          size="sm"
          variant={option === chosen ? 'secondary' : 'ghost'}
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {option}
        </Button>
      ))}
    </Cluster>
  );
}
