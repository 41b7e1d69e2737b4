import type { WrapperKind } from './method-names.ts';
import type { Method } from './method.ts';

export async function loadMethod(name: WrapperKind): Promise<Method> {
  return ((await import(`./methods/${name}.ts`)) as { default: Method }).default;
}
