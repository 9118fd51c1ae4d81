import { spawn } from 'node:child_process';
import { freePort, stopChild } from '@foothold/machine';
import { expect, test } from './support/fixtures';
import { environmentWith, newDataFolder, workspaceRoot } from './support/launch';

test('the development server builds everything and serves it', async ({ page }) => {
  test.slow();
  const PORT = String(await freePort());
  const dev = spawn(process.execPath, ['tools/workspace/dev.mjs'], {
    cwd: workspaceRoot,
    env: environmentWith({ PORT, DATA_DIR: newDataFolder(), MODE: 'sandbox' }),
  });
  let output = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (output += text));

  try {
    await expect.poll(() => output, { timeout: 400_000 }).toMatch(/is running|Error/);
    expect(output).toContain('is running');

    await page.goto(`http://localhost:${PORT}/auth`);
    await expect(page.getByLabel('Email', { exact: true })).toBeVisible();
  } finally {
    await stopChild(dev);
  }
});
