export const authErrors = {};
