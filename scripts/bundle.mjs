// Builds dist/ from src/. File names are fixed, so that a rebuild shows in git as a small diff.
import { chmod, copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { build } from 'rolldown';
import { importSource } from './import-source.mjs';

const TRIGGERS = 'src/knowledge/errors/triggers.ts';
const inProject = (id) => relative('.', id).replaceAll('\\', '/');

/** The module that a lazy chunk stands for; for a shared one, the last of our own files or else of a library's. */
function lastingName({ facadeModuleId, isDynamicEntry, moduleIds }) {
  const files = (facadeModuleId ? [facadeModuleId] : moduleIds).filter((id) => !id.startsWith('\0')).map(inProject);
  const source = files.findLast((file) => file.startsWith('src/')) ?? files.at(-1) ?? 'runtime';
  const name = source.replace(/^src\/|^.*node_modules\/@?|\.[cm]?[jt]s$/g, '').replaceAll('/', '-');
  return `${isDynamicEntry ? 'lazy' : 'shared'}-${name}.js`;
}

const { output } = await build({
  input: { cli: 'src/cli/main.ts', action: 'src/action/main.ts', 'action-post': 'src/action/post/main.ts' },
  platform: 'node',
  // unzipper names this optional package, for a feature that we never use.
  external: ['@aws-sdk/client-s3'],
  // @actions/core imports an HTTP client for one function, and loading it takes as long as starting Node.
  treeshake: {
    moduleSideEffects: (id) => (/@actions\/|\/undici\/|\/tunnel\//.test(inProject(id)) ? false : undefined),
  },
  transform: {
    target: 'node20',
    define: {
      VERSION: JSON.stringify(JSON.parse(await readFile('package.json', 'utf8')).version),
      BUNDLED_DEMANGLER: '"./demangler.wasm"',
    },
  },
  plugins: [
    {
      name: 'triggers',
      async load(id) {
        if (inProject(id) !== TRIGGERS) return undefined;
        const { ERROR_TRIGGERS } = await importSource(TRIGGERS);
        return `export const ERROR_TRIGGERS = ${JSON.stringify(ERROR_TRIGGERS, null, 2)};`;
      },
    },
  ],
  // Each command loads only the chunks that it runs, and Node loads those sooner as CommonJS.
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: lastingName,
    comments: false,
  },
});
await writeFile('dist/package.json', '{ "type": "commonjs" }\n');
await chmod('dist/cli.js', 0o755);
await copyFile('node_modules/gecko-profiler-demangle/index_bg.wasm', 'dist/demangler.wasm');

async function licenceOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^licen[cs]e/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n').replaceAll('\r', '').trim();
}

const libraries = output
  .flatMap(({ moduleIds }) => moduleIds)
  .flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(inProject(id))?.[0] ?? []);
const licences = await Promise.all([...new Set(libraries)].sort().map(licenceOf));
await writeFile('dist/LICENSES.txt', `${licences.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
