import { runInContext, type Context } from 'node:vm';

/** Those that no test replaces: fake timers swap `Date`, so it is not here. */
const builtIns =
  'Array, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, WeakMap';

/** In Jest's context every read of a global calls out of V8. A constant of the same name does not. */
export function bindBuiltIns(context: Context | null) {
  if (context) runInContext(`const { ${builtIns} } = globalThis;`, context);
}
