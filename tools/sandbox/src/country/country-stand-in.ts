import type { StandIn } from '../stand-in';

/** Addresses of the ranges kept for documentation play visitors from abroad. */
const countries: Record<string, string | null> = {
  '192.0.2.1': 'US',
  '192.0.2.2': 'GB',
  '192.0.2.3': 'DE',
  '192.0.2.4': 'IN',
  '192.0.2.5': 'BR',
  '192.0.2.6': null,
};
const rateLimitedAddress = '192.0.2.29';

/** Answers as ipapi.co does. This machine's own address is reserved, so its visitor sees INR. */
export const countryStandIn: StandIn = {
  serviceSettings: ({ SANDBOX_URL }) => ({
    COUNTRY_LOOKUP_URL: `${SANDBOX_URL}/sandbox/ipapi`,
    COUNTRY_LOOKUP_KEY: 'sandbox',
  }),

  register(app) {
    app.get<{ Params: { ip: string } }>('/sandbox/ipapi/:ip/json/', ({ params: { ip } }, reply) => {
      if (ip === rateLimitedAddress) {
        return reply.status(429).send({ error: true, reason: 'RateLimited', message: 'Slow down' });
      }
      return Object.hasOwn(countries, ip)
        ? { ip, country: countries[ip], country_code: countries[ip] }
        : { ip, error: true, reason: 'Reserved IP Address', reserved: true };
    });
  },
};
