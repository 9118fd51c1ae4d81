import swagger from '@fastify/swagger';
import type { ServiceName } from '@foothold/contracts';
import type { FastifyInstance } from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';

/** Makes the contracts' Zod schemas validate requests, shape replies and describe the API. */
export async function prepareApi(app: FastifyInstance, service: ServiceName) {
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  acceptEmptyJsonBodies(app);

  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: `Foothold ${service}`, version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
  });

  app.get(
    `/api/${service}/openapi.json`,
    { config: { access: 'public' }, schema: { hide: true } },
    () => app.swagger(),
  );
}

/** Many HTTP clients send a JSON content type on every call, with or without a body. */
function acceptEmptyJsonBodies(app: FastifyInstance) {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      if (text === '') done(null, {});
      else void parseJson(request, text, done);
    },
  );
}
