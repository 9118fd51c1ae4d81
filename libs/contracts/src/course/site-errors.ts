export const siteErrors = {};
