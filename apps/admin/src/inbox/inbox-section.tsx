export default function InboxSection() {
  return null;
}
