export const learnerErrors = {};
