// A ceiling for a hung test on a busy machine; no test asserts on speed.
jest.setTimeout(60_000);
