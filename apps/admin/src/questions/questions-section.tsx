export default function QuestionsSection() {
  return null;
}
