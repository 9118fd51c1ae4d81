import { tryLogin, type LoginTry } from '@foothold/lab-kit';
import initSqlJs from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm-browser.wasm';
import { serveRequests } from '../bench/serve-requests';

const loading = initSqlJs({ wasmBinary: wasm.buffer });

serveRequests(async (attempt: LoginTry) => tryLogin(await loading, attempt));
