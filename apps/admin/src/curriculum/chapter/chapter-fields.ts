import { curriculumLimits as limits, type ChapterFields } from '@foothold/contracts';

export const labels: Record<keyof ChapterFields, string> = {
  title: 'Title',
  description: 'Description',
  availability: 'Who can open it',
  readingMinutes: 'Reading time in minutes',
  isPublicGuide: 'Give this PDF away as the free guide',
  lessonEn: 'Lesson in English',
  lessonHi: 'Lesson in Hindi',
};

export const availabilities = [
  { value: 'paid', label: 'Buyers', description: 'Only people who have the course.' },
  { value: 'free', label: 'Everyone', description: 'A free preview, with its files.' },
  { value: 'locked', label: 'Nobody yet', description: 'Listed, but locked.' },
];

export const lessonRules = {
  maxLength: {
    value: limits.lessonLength,
    message: `A lesson can have ${limits.lessonLength.toLocaleString('en')} characters at most.`,
  },
};

export const readingRules = {
  setValueAs: Number,
  validate: (minutes: number | null) =>
    (Number.isInteger(minutes) &&
      Number(minutes) >= 1 &&
      Number(minutes) <= limits.readingMinutes) ||
    `Enter a whole number from 1 to ${limits.readingMinutes}.`,
};

export function fieldsOf(chapter: ChapterFields): ChapterFields {
  const { title, description, availability, readingMinutes, isPublicGuide, lessonEn, lessonHi } =
    chapter;
  return { title, description, availability, readingMinutes, isPublicGuide, lessonEn, lessonHi };
}

export function describeChoice(name: keyof ChapterFields, value: unknown) {
  if (name === 'isPublicGuide') return value ? 'Yes' : 'No';
  if (name === 'availability')
    return availabilities.find((choice) => choice.value === value)?.label;
  return undefined;
}
