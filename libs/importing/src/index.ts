export { decodeText } from './decode-text';
export {
  readTable,
  type Problem,
  type Table,
  type TableOptions,
  type TableRow,
} from './read-table';
export { UnreadableFile } from './unreadable-file';
export { streamCsv, writeCsv, type CsvColumns } from './write-csv';
