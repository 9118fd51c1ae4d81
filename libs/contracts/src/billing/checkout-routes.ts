import { z } from 'zod';
import { defineRoutes } from '../route';
import { currency, minorUnits } from './money';

export const checkoutRoutes = defineRoutes({
  'POST /api/create-razorpay-order': {
    summary: "Open a Razorpay order for the cart's total, which `amount` must equal",
    access: 'learner',
    body: z.object({ amount: minorUnits, userId: z.string().max(100).optional() }),
    response: z.object({ orderId: z.string(), amount: minorUnits, currency }),
  },
});
