#!/usr/bin/env node
import { Command } from 'commander';

await new Command('gpu-triage').description('Finds the cause of a crashed GPU test job').parseAsync();
