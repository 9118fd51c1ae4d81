export const curriculumErrors = {};
