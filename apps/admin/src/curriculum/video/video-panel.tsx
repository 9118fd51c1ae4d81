export function VideoPanel({ chapterId }: { chapterId: number }) {
  return <>{chapterId}</>;
}
