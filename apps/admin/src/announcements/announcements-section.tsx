export default function AnnouncementsSection() {
  return null;
}
