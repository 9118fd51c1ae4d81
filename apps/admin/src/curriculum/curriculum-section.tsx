export default function CurriculumSection() {
  return null;
}
