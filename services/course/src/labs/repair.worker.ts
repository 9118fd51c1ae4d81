import initSqlJs from 'sql.js';
import { findQueryFault } from './find-query-fault';

// The first check also compiles SQLite's code, so it is run before any learner's.
const loading = initSqlJs().then((sqlite) => {
  findQueryFault(sqlite, 'SELECT * FROM users WHERE username = ? AND password = ?');
  return sqlite;
});

export async function warmUp() {
  await loading;
}

export async function findFault(query: string) {
  return findQueryFault(await loading, query);
}
