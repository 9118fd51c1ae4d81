export const courseErrors = {};
