import { rmSync, writeFileSync } from 'node:fs';
import { startRedis } from '@foothold/testing';
import { expect, test as base } from '../fixtures';
import { newDataFolder } from '../launch';
import { Deployment } from './deployment';

export const test = base.extend<{ deployment: Deployment; redisUrl: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  redisUrl: async ({}, provide) => {
    const redis = await startRedis();
    await provide(redis.url);
    await redis.stop();
  },

  /** For the test to start. A part that ends unasked fails the test, and a failure keeps the logs. */
  // eslint-disable-next-line no-empty-pattern -- as above
  deployment: async ({}, provide, testInfo) => {
    const deployment = new Deployment(newDataFolder());
    await provide(deployment);
    await deployment.stop();
    rmSync(deployment.folder, { recursive: true, force: true });

    const crashed = deployment.parts.filter(({ crashes }) => crashes > 0).map(({ name }) => name);
    if (crashed.length > 0 || testInfo.status !== 'passed') {
      const lines = deployment.parts.flatMap((part) => part.lines);
      writeFileSync(testInfo.outputPath('parts.log'), lines.join('\n'));
    }
    expect(crashed, 'parts that ended unasked').toEqual([]);
  },
});

export { expect };
