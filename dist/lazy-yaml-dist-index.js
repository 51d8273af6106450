import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  require_dist
} from "./shared-yaml-dist-parse-parser.js";
import "./shared-runtime.js";
export default require_dist();
