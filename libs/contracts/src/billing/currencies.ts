export const currencies = ['INR', 'USD', 'GBP', 'EUR'] as const;
export type Currency = (typeof currencies)[number];
