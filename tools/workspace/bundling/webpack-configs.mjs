import { resolve } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import CompressionPlugin from 'compression-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { webpackBase } from './webpack-base.mjs';

// The shell provides one copy of each, and of the router; remotes bundle none of them.
const singletons = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@foothold/api-client',
  '@foothold/session',
];

const assetModuleFilename = 'assets/[name].[contenthash:10][ext]';

function share(names, options) {
  const settings = { singleton: true, requiredVersion: false, ...options };
  return Object.fromEntries(names.map((name) => [name, settings]));
}

function precompress() {
  const test = /\.(js|css|svg)$/;
  return [
    new CompressionPlugin({ test, algorithm: 'brotliCompress', filename: '[path][base].br' }),
    new CompressionPlugin({ test, algorithm: 'gzip', filename: '[path][base].gz' }),
  ];
}

function browserConfig(name, { mode, outputRoot }, { entry, federation, plugins = [] }) {
  return {
    ...webpackBase(name, { mode, isServer: false }),
    entry,
    // The default for development uses eval, which the Content-Security-Policy forbids.
    devtool: mode === 'development' && 'cheap-module-source-map',
    output: {
      path: resolve(outputRoot, 'apps', name, 'public'),
      publicPath: `/apps/${name}/`,
      uniqueName: name,
      filename: 'assets/[name].[contenthash:10].js',
      assetModuleFilename,
    },
    optimization: {
      minimizer: [
        new MinimizerPlugin({
          minify: MinimizerPlugin.swcMinify,
          exclude: /\.worker\./,
          parallel: false,
          extractComments: false,
        }),
        new MinimizerPlugin({
          test: /\.css$/,
          minify: MinimizerPlugin.esbuildMinifyCss,
          parallel: false,
          minimizerOptions: { target: ['chrome100', 'safari15.4'] },
        }),
      ],
    },
    plugins: [
      new ModuleFederationPlugin({
        name,
        shareStrategy: 'loaded-first',
        dts: false,
        dev: false,
        ...federation,
      }),
      new MiniCssExtractPlugin({
        filename: 'assets/[name].[contenthash:10].css',
        ignoreOrder: true,
      }),
      ...plugins,
      ...(mode === 'production' ? precompress() : []),
    ],
  };
}

export function shellConfig(options) {
  const isDevelopment = options.mode === 'development';
  return browserConfig('shell', options, {
    entry: ['./src/main.tsx', ...(isDevelopment ? ['./src/reload-on-rebuild.ts'] : [])],
    federation: {
      shared: share(singletons, { eager: true, version: '0' }),
      manifest: false,
      experiments: { provideExternalRuntime: true, optimization: { target: 'web' } },
    },
    plugins: [new HtmlPlugin({ template: './src/index.html', minify: false })],
  });
}

/** The service worker, and the icons beside it. Their names carry no hash. */
export function pwaConfig({ mode, outputRoot }) {
  const files = ['icon-192.png', 'icon-512.png', 'service-worker.ts'];
  return {
    ...webpackBase('shell', { mode, isServer: false }),
    target: 'webworker',
    entry: files.map((file) => `./src/pwa/${file}`),
    devtool: false,
    output: {
      path: resolve(outputRoot, 'apps/shell/public'),
      publicPath: '/',
      filename: 'service-worker.js',
      assetModuleFilename: '[base]',
    },
    plugins: mode === 'production' ? precompress() : [],
  };
}

export function remoteConfig(name, options) {
  return browserConfig(name, options, {
    entry: {},
    federation: {
      filename: 'assets/remote-entry.[contenthash:10].js',
      exposes: { './app': './src/app.tsx' },
      library: { type: 'window', name: `foothold_${name}` },
      shared: share([...singletons, 'react-router'], { import: false }),
      // The federation runtime, too, is downloaded once, with the shell.
      experiments: { externalRuntime: true, optimization: { target: 'web' } },
    },
  });
}

/** The Fastify plugin that renders an app's pages as HTML, with React bundled in. */
export function rendererConfig(name, { mode, outputRoot }) {
  return {
    ...webpackBase(name, { mode, isServer: true }),
    target: 'node20',
    entry: './src/renderer/index.ts',
    devtool: false,
    output: {
      path: resolve(outputRoot, 'apps', name),
      publicPath: `/apps/${name}/`,
      filename: 'renderer.js',
      assetModuleFilename,
      asyncChunks: false,
      library: { type: 'commonjs2' },
    },
    optimization: { minimize: false },
  };
}
