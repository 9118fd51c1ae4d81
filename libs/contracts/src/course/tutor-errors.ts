export const tutorErrors = {};
