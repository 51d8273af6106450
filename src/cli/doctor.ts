import type { Command } from 'commander';
import { inert, inertJson } from '../render/inert.js';

export function registerDoctor(program: Command): void {
  program
    .command('doctor')
    .description('say whether each sort of dump would be written here, and how to clear what is in the way')
    .option('--json', 'print the checks as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const { examineSetUp, renderChecks } = await import('../capture/doctor.js');
      const checks = await examineSetUp(process.cwd(), process.env);
      process.stdout.write(json ? `${inertJson(checks)}\n` : inert(renderChecks(checks)));
    });
}
