export { drawPicture } from './draw-picture';
export { drawText, type TextPlacement } from './draw-text';
export { renderPdf, type Pdf } from './render-pdf';
export { unprintableCharacters } from './split-into-runs';
export { textWidth, wrapText } from './wrap-text';
