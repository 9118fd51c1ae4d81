import { Button } from '@foothold/ui';

export function EditButton({ title, onClick }: { title: string; onClick: () => void }) {
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`Edit “${title}”`}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      Edit
    </Button>
  );
}
