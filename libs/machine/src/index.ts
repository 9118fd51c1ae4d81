export { checkPortIsFree, explainListenFailure, freePort, freePorts } from './ports';
export { findServer } from './postgres/find-server';
export {
  runningClusterUrl,
  startCluster,
  stopLeftover,
  type Cluster,
} from './postgres/start-cluster';
export { commandLineOf, hasExited, stopChild, waitUntil } from './processes';
export { findFfmpeg, type Ffmpeg } from './programs/find-ffmpeg';
export { findProgram } from './programs/find-program';
export { programs } from './programs/known-programs';
export { requireProgram } from './programs/require-program';
export { StartupError } from './startup-error';
