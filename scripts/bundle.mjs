// Builds dist/ from src/. File names are fixed, so that a rebuild shows in git as a small diff.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';

await rm('dist', { recursive: true, force: true });
await mkdir('dist');

const { metafile, outputFiles } = await build({
  entryPoints: { cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post/main.ts' },
  outdir: 'dist',
  bundle: true,
  // Each command then parses only the code that it runs.
  splitting: true,
  write: false,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  legalComments: 'none',
  // unzipper names this optional package, for a feature that we never use.
  external: ['@aws-sdk/client-s3'],
  define: {
    VERSION: JSON.stringify(JSON.parse(await readFile('package.json', 'utf8')).version),
    BUNDLED_DEMANGLER: '"./demangler.wasm"',
  },
  // The CommonJS libraries in the bundle call require() for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module';\nconst require = bundleRequire(import.meta.url);",
  },
});

/** In the place of esbuild's hashed name: the first of our own files in the chunk or, with none, its largest library. */
function lastingName({ entryPoint, inputs }) {
  const bySize = Object.keys(inputs).sort((a, b) => inputs[b].bytesInOutput - inputs[a].bytesInOutput);
  const source = entryPoint ?? bySize.filter((file) => file.startsWith('src/')).sort()[0] ?? bySize[0] ?? 'runtime';
  const name = source.replace(/^src\/|^.*node_modules\/@?|(\/main)?\.[cm]?[jt]s$/g, '').replaceAll('/', '-');
  return entryPoint?.endsWith('/main.ts') ? `${name}.js` : `${entryPoint ? 'lazy' : 'shared'}-${name}.js`;
}

const names = new Map(Object.entries(metafile.outputs).map(([file, output]) => [basename(file), lastingName(output)]));
for (const { path, text } of outputFiles) {
  const renamed = text.replace(/(?<="\.\/)[\w.-]+\.js(?=")/g, (name) => names.get(name) ?? name);
  await writeFile(`dist/${names.get(basename(path))}`, renamed, {
    flag: 'wx',
    mode: text.startsWith('#!') ? 0o755 : 0o644,
  });
}
await copyFile('node_modules/gecko-profiler-demangle/index_bg.wasm', 'dist/demangler.wasm');

async function licenceOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^licen[cs]e/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n').replaceAll('\r', '').trim();
}

const libraries = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = await Promise.all([...new Set(libraries)].sort().map(licenceOf));
await writeFile('dist/LICENSES.txt', `${licences.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
