export default {
  projects: ['<rootDir>/{apps,libs,services,tools}/*/jest.config.mjs'],
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
