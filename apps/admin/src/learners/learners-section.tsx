export default function LearnersSection() {
  return null;
}
