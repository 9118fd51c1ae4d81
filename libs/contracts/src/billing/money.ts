import { z } from 'zod';
import { currencies } from './currencies';

export const currency = z.enum(currencies);

/** Paise, cents or pence. */
export const minorUnits = z.int().min(0).max(99_999_999);
