import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  scanLog
} from "./shared-diagnose-host-stack.js";
import "./shared-knowledge-job-signs.js";
import "./shared-knowledge-frames.js";
import "./shared-knowledge-own-output.js";
import "./shared-render-words.js";
import "./shared-knowledge-remedies-frameworks.js";
import "./shared-runtime.js";
export {
  scanLog
};
