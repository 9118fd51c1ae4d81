export { unprintableCharacters } from '@foothold/pdf';
export { renderCertificate } from './drawing/render-certificate';
