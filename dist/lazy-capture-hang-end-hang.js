import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  endHang
} from "./shared-capture-hang-end-hang.js";
import "./shared-collect-handler-cores.js";
import "./shared-capture-hang-stacks.js";
import "./shared-p-limit-index.js";
import "./shared-capture-dumps-store.js";
import "./shared-capture-dumps-arm.js";
import "./shared-cores-debuggers-debuggers.js";
import "./shared-cores-cuda-dump.js";
import "./shared-cores-elf-bytes.js";
import "./shared-system-attempt.js";
import "./shared-system-errors.js";
import "./shared-knowledge-job-signs.js";
import "./shared-knowledge-frames.js";
import "./shared-knowledge-own-output.js";
import "./shared-runtime.js";
export {
  endHang
};
