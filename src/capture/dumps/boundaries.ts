const BOUNDARIES: { start: RegExp; advice: string }[] = [
  {
    start: /\b(?:docker|podman|nerdctl)(?:[ -]compose| container)? +(?:run|exec|up)\b/,
    advice:
      'The tests run in a container, which the dump variables, the dump folder and the core limit do not reach. Give ' +
      'it `--env-file "$GPU_TRIAGE_ENV_FILE" -v "$GPU_TRIAGE_DUMP_DIR:$GPU_TRIAGE_DUMP_DIR" --ulimit core=-1`; ' +
      'the outputs `env-file` and `dump-dir` of `arm` are the same paths.',
  },
  {
    start: /(?:^|[\s;&|(/'"])ssh +\S/,
    advice:
      'The tests run over `ssh`, which passes on neither the dump variables nor the core limit, and their dumps stay ' +
      'on the other machine. Use `gpu-triage run` there, or export the lines of `$GPU_TRIAGE_ENV_FILE` (`env-file`) ' +
      'there, make `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`), and copy it back.',
  },
  {
    start: /(?:^|[\s;&|(/'"])(?:srun|sbatch) +\S/,
    advice:
      'The tests run under Slurm, which passes on the dump variables (`env-file`) unless `--export` says otherwise, ' +
      'but not the folder `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`). Set `GPU_TRIAGE_DUMP_ROOT` to a folder that the ' +
      'compute nodes share, and pass `--propagate=CORE`.',
  },
];

const MENDED = /GPU_TRIAGE_(?:ENV_FILE|DUMP_DIR)|dumps\.env/;

/** What does not reach tests that the script starts elsewhere, and how to mend that. */
export function boundaryAdvice(script: string, env: Record<string, string | undefined>): string[] {
  if (MENDED.test(script) || env.GPU_TRIAGE_DUMP_ROOT) return [];
  const code = script.replace(/^\s*#.*/gm, '');
  return BOUNDARIES.filter(({ start }) => start.test(code)).map(({ advice }) => advice);
}
