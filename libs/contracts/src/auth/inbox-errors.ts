export const inboxErrors = {};
