export const discussionErrors = {};
