import { z } from 'zod';
import { defineRoutes } from '../route';
import { currency, minorUnits } from './money';

/** `price` is what is charged, and `listPrice` is the one shown struck through. */
export const coursePrice = z.object({ currency, price: minorUnits, listPrice: minorUnits });
export type CoursePrice = z.infer<typeof coursePrice>;

export const priceRoutes = defineRoutes({
  'GET /api/billing/price': {
    summary: "The price for the visitor's country, in minor units",
    access: 'public',
    response: coursePrice,
  },
});
