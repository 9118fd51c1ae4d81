export const placeholderHelp =
  '{brand}, {course}, {modules}, {chapters} and {videoTime} are filled in for you.';
