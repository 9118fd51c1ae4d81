export const videoErrors = {};
