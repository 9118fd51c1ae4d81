export default function SiteSection() {
  return null;
}
