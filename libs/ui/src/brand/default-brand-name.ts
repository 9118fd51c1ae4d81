export const DEFAULT_BRAND_NAME = 'Foothold';
