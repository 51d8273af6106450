// Measures the titles and identities of all kernels in a CUDA library. Needs cuobjdump and cu++filt, and no GPU.
//   node scripts/kernel-names.mjs LIBRARY [--list]     --list also prints each identity, for a reader to judge
import { execFileSync } from 'node:child_process';
import { importSource } from './import-source.mjs';

const [library, flag] = process.argv.slice(2);
if (!library) {
  console.error('Usage: node scripts/kernel-names.mjs LIBRARY [--list]');
  process.exit(2);
}

const { demangle, withoutModuleId } = await importSource('src/readers/demangle.ts');
const { readKernel } = await importSource('src/diagnose/kernel.ts');
const { shortKernelName } = await importSource('src/diagnose/wording.ts');

const linesOf = (program, args, input) =>
  execFileSync(program, args, { input, encoding: 'latin1', maxBuffer: 1 << 29 })
    .trim()
    .split('\n');

const entries = linesOf('cuobjdump', ['-symbols', library]).filter((line) => line.includes('STO_ENTRY'));
const symbols = [...new Set(entries.map((line) => withoutModuleId(line.split(' ').at(-1))))];
const asNvidiaSpells = linesOf('cu++filt', [], symbols.join('\n'));
const kernels = symbols.map((symbol, index) => {
  const name = demangle(symbol);
  const { identity, isTelling } = readKernel(name);
  // What cu++filt cannot read, it prints mangled, and the log reader demangles that.
  const isSplit = readKernel(demangle(asNvidiaSpells[index])).identity !== identity;
  return { name, identity, isTelling, isSplit, title: shortKernelName(name) };
});

// Judged from the text alone, so that the parser does not mark its own work.
const CODE = /lambda|\b\w*(?:[Ff]unctor|(?<!Tensor)Ops?|Fn|Func|_op|_fn)\b|\b(?:OP|Op)_\w+/g;
function namesOnlyLauncher({ name, title }) {
  const given = /<.*>/.exec(name)?.[0].match(CODE) ?? [];
  return given.length > 0 && !given.some((word) => title.includes(word));
}

const byIdentity = new Map();
for (const kernel of kernels)
  if (!byIdentity.get(kernel.identity)?.push(kernel)) byIdentity.set(kernel.identity, [kernel]);

const share = (isCounted) => {
  const { length } = kernels.filter(isCounted);
  return `${length} (${((100 * length) / kernels.length).toFixed(2)}%)`;
};
console.log(`${kernels.length} kernels, ${byIdentity.size} identities`);
console.log(`Given lambdas or functors, of which the title names none: ${share(namesOnlyLauncher)}`);
console.log(`Another identity in NVIDIA's spelling: ${share(({ isSplit }) => isSplit)}`);
console.log(`Need a file for an identity in the code: ${share(({ isTelling }) => !isTelling)}`);
if (flag === '--list')
  for (const [identity, alike] of [...byIdentity].sort())
    console.log([alike.length, identity, alike[0].title].join('\t'));
