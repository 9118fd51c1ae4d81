/** Every query of the boards starts with this, so that a change can load them all again. */
export const discussionKey = ['discussion'];
