import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  REMOTE_CLIENTS,
  joinThreads,
  takeStacks
} from "./shared-capture-hang-stacks.js";
import "./shared-p-limit-index.js";
import "./shared-cores-debuggers-debuggers.js";
import "./shared-cores-elf-bytes.js";
import "./shared-system-attempt.js";
import "./shared-knowledge-frames.js";
import "./shared-runtime.js";
export {
  REMOTE_CLIENTS,
  joinThreads,
  takeStacks
};
