import type { RenderedPage, RendererOptions } from '@foothold/contracts';
import type { FastifyPluginCallback } from 'fastify';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import App from '../app';

const renderer: FastifyPluginCallback<RendererOptions> = (app, _options, done) => {
  app.get<{ Querystring: { path: string } }>('/render', ({ query }): RenderedPage => {
    const page = createElement(StaticRouter, { location: query.path }, createElement(App));
    return { status: 200, head: '<title>Foothold</title>', html: renderToString(page), data: null };
  });
  done();
};

export default renderer;
