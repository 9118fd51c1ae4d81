export const questionErrors = {};
