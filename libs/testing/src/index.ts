export { eventually } from './eventually';
export { readPdf, readQrCode } from './read-pdf';
export { startRedis } from './start-redis';
export { startService } from './start-service';
export { createScratchFolder, createTestDatabase } from './test-database';
export { makeAdmin, makeUser, type TestUser } from './test-users';
