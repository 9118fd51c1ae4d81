export { decodeText } from './decode-text';
export { looksGuarded } from './formula-guard';
export { readTable, type Problem } from './read-table';
export { UnreadableFile } from './unreadable-file';
export { streamCsv, writeCsv, type CsvColumns } from './write-csv';
