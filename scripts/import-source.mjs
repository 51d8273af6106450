// Node 20 cannot import TypeScript, so scripts and benchmarks get the project's modules this way.
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const ROOT = new URL('..', import.meta.url);

/** The exports of a module, by its path in the repository. */
export async function importSource(path) {
  const { output } = await build({
    input: fileURLToPath(new URL(path, ROOT)),
    platform: 'node',
    transform: { define: { BUNDLED_DEMANGLER: JSON.stringify(new URL('dist/demangler.wasm', ROOT)) } },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
