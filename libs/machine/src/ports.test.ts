import { checkPortIsFree, freePort } from './ports';

it('does not offer a port again while its taker may still be starting', async () => {
  const ports = new Set();

  for (let picked = 0; picked < 500; picked++) ports.add(await freePort());

  expect(ports.size).toBe(500);
});

it('offers a port that can be listened on at once', async () => {
  const port = await freePort();

  await expect(checkPortIsFree({ host: '127.0.0.1', port })).resolves.toBeUndefined();
});
