export { budgets } from './budgets';
export { recordDownloads, weightOf, type Download } from './record-downloads';
