export const labErrors = {};
